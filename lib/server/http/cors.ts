/**
 * Any page may call the API with a bearer token or with no identity. Under the wildcard a browser
 * shows no page the reply to a request with cookies, and `identify` refuses such a request anyway.
 */
export const CORS_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after, x-request-id",
};

export const PREFLIGHT_HEADERS = {
  ...CORS_HEADERS,
  "access-control-allow-methods": "GET, POST",
  "access-control-allow-headers": "authorization, content-type, accept-language",
  "access-control-max-age": "86400",
};
