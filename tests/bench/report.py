def row(measure, figure, target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"  {measure:<46}{figure:>26}  {target:<10}{verdict}", flush=True)
