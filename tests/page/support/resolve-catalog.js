export function resolve(specifier, context, next) {
  if (!specifier.endsWith("/catalog.js")) return next(specifier, context);
  return {
    url: `data:text/javascript,${encodeURIComponent(process.env.DEMINE_CATALOG)}`,
    shortCircuit: true,
  };
}
