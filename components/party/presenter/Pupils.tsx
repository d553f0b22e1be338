import { ArrowRightLeft, Pencil, UserRoundX } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/Button";
import { Field } from "@/components/ui/Field";
import { Form } from "@/components/ui/Form";
import { Name, Named } from "@/components/ui/Name";
import { Select } from "@/components/ui/Select";
import { useLocale, useMessages } from "@/hooks/useMessages";
import { MAX_NAME_LENGTH, readName } from "@/lib/api/name";
import type { GameScreenProps } from "@/lib/client/session";
import { presenterMessages, rollMessages } from "@/lib/i18n/presenter";
import type { Command } from "@/lib/rooms/commands";
import { Face } from "../Face";
import { matching, pupilsIn, type Pupil } from "./roll";
import { partyOf } from "./scene";

/** A longer list is cut until it is searched or asked for, since every answer renders it again. */
const FIRST_ROWS = 50;

type SearchProps = { pupils: Pupil[]; row(pupil: Pupil): ReactNode };

/** A list of pupils under a search box. */
export function Searchable({ pupils, row }: SearchProps): ReactNode {
  const t = useMessages(rollMessages);
  const { pupils: label } = useMessages(presenterMessages);
  const [search, setSearch] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const found = matching(pupils, search);
  const shown = showsAll ? found : found.slice(0, FIRST_ROWS);
  if (pupils.length === 0) return <p className="py-4 text-center text-ink-soft">{t.nobodyYet}</p>;
  return (
    <div className="flex flex-col">
      <Field
        type="search"
        label={t.search}
        hint={t.found(found.length, pupils.length)}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <ul aria-label={label} className="divide-y divide-line">
        {shown.map((pupil) => (
          // A seat's number can change when a match starts, and a face's cannot.
          <li key={pupil.face} className="py-1.5">
            {row(pupil)}
          </li>
        ))}
      </ul>
      {shown.length < found.length && (
        <Button onClick={() => setShowsAll(true)}>{t.showAll(found.length)}</Button>
      )}
    </div>
  );
}

/** A pupil's face and name, over a line about them. */
export function Badge({ pupil, children }: { pupil: Pupil; children?: ReactNode }): ReactNode {
  return (
    <>
      <Face number={pupil.face} className="size-9" />
      <div className="min-w-0 flex-1 leading-tight">
        <Name className="font-bold">{pupil.name}</Name>
        <div className="text-sm text-ink-soft">{children}</div>
      </div>
    </>
  );
}

type PupilsProps = GameScreenProps & { detail?(pupil: Pupil): ReactNode };

/** Everyone in the room, with what the presenter can do to each. It may be projected, so it has no scores. */
export function Pupils({ session, detail }: PupilsProps): ReactNode {
  const t = useMessages(rollMessages);
  const { view, send } = session;
  const { compare } = new Intl.Collator(useLocale(), { numeric: true });
  const pupils = pupilsIn(view).sort((a, b) => compare(a.name, b.name));
  return (
    <>
      <Searchable
        pupils={pupils}
        row={(pupil) => <Row {...{ session, pupil, pupils, detail }} />}
      />
      {view.removed && (
        <section>
          <h3 className="eyebrow text-ink-soft">{t.removed}</h3>
          <ul aria-label={t.removed} className="divide-y divide-line">
            {view.removed.map(({ name, number }) => (
              <li key={number} className="flex items-center justify-between gap-3 py-1.5">
                <Name>{name}</Name>
                <Button
                  size="small"
                  className="shrink-0"
                  aria-label={`${t.readmit}: ${name}`}
                  onClick={() => void send({ type: "readmit", number })}
                >
                  {t.readmit}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

type RowProps = PupilsProps & { pupil: Pupil; pupils: Pupil[] };

function Row({ session, pupil, pupils, detail }: RowProps): ReactNode {
  const t = useMessages(rollMessages);
  const { team } = useMessages(presenterMessages);
  const { view, send } = session;
  const { seat, name, present, left } = pupil;
  const [task, setTask] = useState<{ name: keyof typeof TASKS; opener: HTMLElement } | null>(null);
  const teams = partyOf(view)?.teams && Number(view.rules.teams);
  const notes = [teams && team((seat % teams) + 1), left ? t.left : !present && t.away];
  const canMove = !view.outcome && pupils.some((other) => canTakeOver(pupil, other));

  function close(): void {
    task?.opener.focus();
    setTask(null);
  }

  async function finish(command: Command): Promise<void> {
    if (await send(command)) close();
  }

  const Task = task && TASKS[task.name].Task;
  return (
    <>
      <div className="flex items-center gap-2">
        <Badge pupil={pupil}>{detail?.(pupil) ?? notes.filter(Boolean).join(" · ")}</Badge>
        <div className="flex">
          {(["move", "rename", "remove"] as const).map((each) => {
            const { Icon } = TASKS[each];
            return (
              <IconButton
                key={each}
                label={t[each](name)}
                aria-expanded={task?.name === each}
                disabled={each === "move" && !canMove}
                onClick={({ currentTarget: opener }) =>
                  setTask(task?.name === each ? null : { name: each, opener })
                }
              >
                <Icon />
              </IconButton>
            );
          })}
        </div>
      </div>
      {Task && (
        <div className="my-1 rounded-xl bg-sunken p-3">
          <Task {...{ pupil, pupils }} onDone={(command) => void finish(command)}>
            <Button onClick={close}>{t.cancel}</Button>
          </Task>
        </div>
      )}
    </>
  );
}

/** A pupil who has left has resigned, so there is nothing to take up. */
function canTakeOver(newcomer: Pupil, old: Pupil): boolean {
  return old.face < newcomer.face && !old.left;
}

type TaskProps = {
  pupil: Pupil;
  pupils: Pupil[];
  onDone(command: Command): void;
  /** The button that cancels. */
  children: ReactNode;
};

const TASKS = {
  move: { Icon: ArrowRightLeft, Task: Move },
  rename: { Icon: Pencil, Task: Rename },
  remove: { Icon: UserRoundX, Task: Remove },
};

const BUTTONS = "mt-2 flex flex-wrap justify-end gap-2";

function Rename({ pupil, onDone, children }: TaskProps): ReactNode {
  const t = useMessages(rollMessages);
  const [isWrong, setWrong] = useState(false);
  return (
    <Form
      onSubmit={(field) => {
        const name = readName(field("name"));
        setWrong(name === null);
        if (name !== null) onDone({ type: "rename", seat: pupil.seat, name });
      }}
    >
      {() => (
        <>
          <Field
            name="name"
            label={t.newName}
            autoFocus
            autoComplete="off"
            defaultValue={pupil.name}
            onFocus={({ target }) => target.select()}
            error={isWrong ? t.wrongName(MAX_NAME_LENGTH) : null}
          />
          <div className={BUTTONS}>
            {children}
            <Button type="submit" variant="primary">
              {t.save}
            </Button>
          </div>
        </>
      )}
    </Form>
  );
}

function Remove({ pupil, onDone, children }: TaskProps): ReactNode {
  const t = useMessages(rollMessages);
  return (
    <>
      <p>
        <Named text={t.removeHint} name={pupil.name} />
      </p>
      <div className={BUTTONS}>
        {children}
        <Button variant="danger" onClick={() => onDone({ type: "remove", seat: pupil.seat })}>
          {t.removeYes}
        </Button>
      </div>
    </>
  );
}

function Move({ pupil, pupils, onDone, children }: TaskProps): ReactNode {
  const t = useMessages(rollMessages);
  const [face, setFace] = useState(-1);
  const others = pupils
    .filter((other) => canTakeOver(pupil, other))
    .sort((a, b) => Number(a.present) - Number(b.present));
  const old = others.find((other) => other.face === face);
  const options = others.map(({ face, name, present }) => ({
    value: face,
    label: present ? name : `${name} · ${t.away}`,
  }));
  return (
    <>
      <Select<number>
        label={t.whosePlace}
        options={[{ value: -1, label: t.choose }, ...options]}
        value={face}
        onChange={setFace}
      />
      <p className="mt-1 text-sm text-ink-soft">
        <Named text={t.moveHint} name={pupil.name} />
      </p>
      <div className={BUTTONS}>
        {children}
        <Button
          variant="primary"
          disabled={!old}
          onClick={() => old && onDone({ type: "assign", seat: pupil.seat, to: old.seat })}
        >
          {t.moveYes}
        </Button>
      </div>
    </>
  );
}
