// Values as people read them.

const MOST_DECIMALS = 6;

export const isNumber = (value) => typeof value === "number" || typeof value === "bigint";

export const count = (number, noun) => `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

export const percent = (share) => `${Math.min(Math.round(100 * share), share < 1 ? 99 : 100)}%`;

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Formats the values of one column alike. Only amounts are grouped and rounded: the others may be years or keys. */
export function formatter(values, isAmount) {
  const amount = isAmount && amountFormatter(values.filter((value) => typeof value === "number"));
  return (value) => {
    if (value === null) return "(missing)";
    if (typeof value === "boolean") return value ? "Yes" : "No";
    return amount && isNumber(value) ? amount(value) : plain(value);
  };
}

/** Without the error that a long sum gathers in its last digits. */
export function plain(value) {
  const fraction = typeof value === "number" && !Number.isInteger(value);
  return String(fraction ? Number(value.toPrecision(Math.abs(value) < 1e9 ? 12 : 15)) : value);
}

export function tickFormatter(ticks) {
  const notation = Math.max(...ticks.map(Math.abs)) >= 10_000 ? "compact" : "standard";
  return new Intl.NumberFormat(undefined, { notation, maximumSignificantDigits: 12 }).format;
}

/** With as many decimals as the values have, unless they are quotients. None but zero is shown as zero. */
function amountFormatter(numbers) {
  const needed = numbers.reduce((most, number) => Math.max(most, decimalsOf(number)), 0);
  const large = numbers.some((number) => Math.abs(number) >= 10);
  const digits = needed <= MOST_DECIMALS ? needed : large ? 2 : 4;
  const fixed = new Intl.NumberFormat(undefined, { minimumFractionDigits: digits, maximumFractionDigits: digits });
  const tiny = new Intl.NumberFormat(undefined, { maximumSignificantDigits: 3 });
  const isTiny = (number) => needed > digits && number && Math.abs(Number(number)) < 10 ** (1 - digits);
  return (number) => (isTiny(number) ? tiny : fixed).format(number || 0);
}

function decimalsOf(number) {
  const clean = Number(plain(number));
  let decimals = 0;
  while (decimals <= MOST_DECIMALS && Number(clean.toFixed(decimals)) !== clean) decimals++;
  return decimals;
}
