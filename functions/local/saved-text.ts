/** For a file that an editor or PowerShell may have saved, given its first bytes. It drops a byte order mark. */
export function decoderFor(start: Uint8Array): TextDecoder {
  if (start[0] === 0xff && start[1] === 0xfe) return new TextDecoder('utf-16le');
  return new TextDecoder(start[0] === 0xfe && start[1] === 0xff ? 'utf-16be' : 'utf-8');
}

export const decodeText = (bytes: Uint8Array) => decoderFor(bytes).decode(bytes);
