// Runs in a worker, and unpacks files as they arrive, so that it all hides behind the download.
// Each file has a port, which brings its chunks and then null. The answer is its content, or null
// if it is cut off or its checksum is wrong.
import { XzReadableStream } from "xz-decompress";

onmessage = async ({ ports: [port] }) => {
  const packed = new ReadableStream({
    start(chunks) {
      port.onmessage = ({ data }) => (data ? chunks.enqueue(data) : chunks.close());
    },
  });
  const content = await new Response(new XzReadableStream(packed)).arrayBuffer().catch(() => null);
  port.postMessage(content, content ? [content] : []);
};
