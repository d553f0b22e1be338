import type { ReactNode } from "react";
import { Chip } from "@/components/ui/Chip";
import { Switch } from "@/components/ui/Switch";
import { useMessages } from "@/hooks/useMessages";
import type { QuizRules } from "@/lib/games/versus/rules";
import { CATEGORIES, type Category as CategoryId } from "@/lib/games/questions/dealing";
import { versusRuleMessages } from "@/lib/i18n/versus-rules";
import { Category } from "../card/Category";

type Props = { rules: QuizRules; onChange(rules: QuizRules): void };

export function TopicsForm({ rules: { categories, easy }, onChange }: Props): ReactNode {
  const t = useMessages(versusRuleMessages);
  const toggled = (id: CategoryId): CategoryId[] =>
    CATEGORIES.filter((each) => categories.includes(each) !== (each === id));
  return (
    <>
      <fieldset className="min-w-0">
        <legend className="font-bold">{t.categories}</legend>
        <p className="mb-2 text-sm text-ink-soft">{t.categoriesHint}</p>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-1.5">
          {CATEGORIES.map((id) => (
            <label
              key={id}
              className="flex min-h-11 cursor-pointer items-center justify-between gap-1 rounded-xl border border-line px-2 text-sm font-bold has-checked:border-plum-ink has-checked:bg-plum-wash"
            >
              <Category id={id} />
              <input
                type="checkbox"
                checked={categories.includes(id)}
                onChange={() => onChange({ categories: toggled(id), easy })}
                className="size-4 shrink-0 accent-plum-ink"
              />
            </label>
          ))}
        </div>
      </fieldset>
      <Switch
        label={t.easy}
        hint={t.easyHint}
        checked={easy}
        onChange={(checked) => onChange({ categories, easy: checked })}
      />
    </>
  );
}

export function TopicChips({ rules: { categories, easy } }: Pick<Props, "rules">): ReactNode {
  const t = useMessages(versusRuleMessages);
  const all = categories.length === 0 || categories.length === CATEGORIES.length;
  return (
    <>
      {all ? (
        <Chip>{t.allCategories}</Chip>
      ) : (
        categories.map((id) => (
          <Chip key={id}>
            <Category id={id} />
          </Chip>
        ))
      )}
      {easy && <Chip>{t.easy}</Chip>}
    </>
  );
}
