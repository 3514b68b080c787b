// The xz decoder. Only the built site has packed files, and there this is a file of its own,
// because a visit that starts from the offline copy has nothing to unpack.
import { XzReadableStream } from "xz-decompress";

/** The stream fails if the file is cut off, or if its checksum is wrong. */
export function unpacked(stream) {
  return new XzReadableStream(stream);
}
