import { writeFileSync } from "node:fs";
import { DIFFICULTIES, TECHNICAL_TOPICS } from "../../../lib/games/questions/dealing";
import { storedTemplates, type Instance, type Template } from "../../../lib/questions/template";
import { candidates, type Heading } from "./candidates";
import { diceFor } from "./dice";
import { prove } from "./proof";
import { closeDatabase } from "./query";
import type { Recipe } from "./recipe";
import { select } from "./select";
import { TOPICS } from "./topics";

const DRAWS = 48;
const MOST = 12;
const FEWEST = 8;

async function make(heading: Heading, recipe: Recipe, earlier: Instance[]): Promise<Template> {
  const name = `${heading.topic}/${heading.id}`;
  const dice = diceFor(name);
  const pool = [];
  for (let count = 0; count < DRAWS; count++) {
    pool.push(...(await candidates(heading, recipe.draw(dice), dice)));
  }
  const chosen = select(pool, MOST, earlier);
  if (chosen.length < FEWEST) throw new Error(`${name} has only ${chosen.length} fit questions`);
  for (const { instance, holds } of chosen) await prove(heading, instance, holds);
  return { ...heading, instances: chosen.map(({ instance }) => instance) };
}

/** A line for each question, so that a diff shows what a rebuild changed. */
function serialize(templates: Template[]): string {
  const texts = templates.map(({ instances, ...heading }) => {
    const rows = instances.map((instance) => JSON.stringify(instance));
    return `${JSON.stringify(heading).slice(0, -1)},"instances":[\n${rows.join(",\n")}]}`;
  });
  return `[${texts.join(",\n")}]\n`;
}

const templates: Template[] = [];
for (const topic of TECHNICAL_TOPICS) {
  const { recipes, ...defaults } = TOPICS[topic];
  const earlier: Instance[] = [];
  for (const difficulty of DIFFICULTIES) {
    for (const recipe of recipes[difficulty]) {
      const heading: Heading = { topic, difficulty, proof: "result", ...defaults, ...recipe };
      const template = await make(heading, recipe, earlier);
      earlier.push(...template.instances);
      templates.push(template);
    }
  }
  console.log(`${topic}: ${earlier.length} questions`);
}
await closeDatabase();
const file = new URL("../../../lib/questions/technical.json", import.meta.url);
writeFileSync(file, serialize(storedTemplates.parse(templates)));
