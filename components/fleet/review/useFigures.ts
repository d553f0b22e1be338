import { useLocale } from "@/hooks/useMessages";

type Figures = Record<"percent" | "chance" | "hits" | "signed", (value: number) => string>;

/** Formatters for the review's numbers, in the viewer's language. */
export function useFigures(): Figures {
  const locale = useLocale();
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const percent = new Intl.NumberFormat(locale, { style: "percent" }).format;
  return {
    percent,
    // Rounding must not show 0% or 100% for something that is not certain.
    chance(value) {
      if (value > 0 && value < 0.005) return `<${percent(0.01)}`;
      return percent(value < 1 - 1e-9 ? Math.min(value, 0.99) : 1);
    },
    hits: (value) => value.toLocaleString(locale, tenths),
    signed: (value) => value.toLocaleString(locale, { ...tenths, signDisplay: "exceptZero" }),
  };
}
