/** The fields of a request's JSON body, or the response that refuses it. Reading stops at the limit. */
export async function readJson(
  request: Request,
  maxBytes: number,
): Promise<Record<string, unknown> | Response> {
  // Content-Length may be missing, so the bytes are counted as they come.
  const reader = (request.body ?? (await request.blob()).stream()).getReader();
  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > maxBytes) return new Response('The request is too large.', { status: 413 });
    text += decoder.decode(part.value, { stream: true });
  }
  try {
    return { ...JSON.parse(text) };
  } catch {
    return new Response('The request is not JSON.', { status: 400 });
  }
}
