// Loaded before a site's own code, through NODE_OPTIONS. The embedded database reads this clock too.
const shift = Number(process.env.CLOCK_SHIFT_MS ?? 0);
const realNow = Date.now;

Date.now = () => realNow() + shift;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, subclass) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], subclass),
});
