export const NEW = "a different long password";

export const post = (site, route, body, headers) =>
  site.request(`/api/account/${route}`, { body, headers });
