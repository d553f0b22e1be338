/**
 * The parameters of a URL that fits a path such as `/v1/ybot/choose/{bot_id}`, or else null. They
 * stay percent-encoded, as no parameter has a character that needs it.
 */
export function matchPath(path: string, url: string): Record<string, string> | null {
  const wanted = path.split("/");
  const given = url.replace(/^\w+:\/\/[^/]*|\?.*/g, "").split("/");
  if (wanted.length !== given.length) return null;
  const params: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index];
    if (part.startsWith("{") && value) params[part.slice(1, -1)] = value;
    else if (part !== value) return null;
  }
  return params;
}
