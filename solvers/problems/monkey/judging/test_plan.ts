import sample1 from "../../../../samples/monkey-1.in" with { type: "text" };
import sample2 from "../../../../samples/monkey-2.in" with { type: "text" };
import type { TestPlan } from "../../../judging/test_plan.ts";
import type { RoutePuzzle } from "../../route/description.ts";
import { blowUps, routePlan } from "../../route/judging/test_plan.ts";
import { fields } from "../families.ts";
import { MONKEY_RULES } from "../rules.ts";
import { traps } from "./traps.ts";

export const testPlan: TestPlan<RoutePuzzle> = routePlan(MONKEY_RULES, [sample1, sample2], {
  traps,
  extremes: () => ({
    ...blowUps(MONKEY_RULES),
    "one-row": fields.open.make({ width: 200, height: 1 }),
    "one-column": fields.open.make({ width: 1, height: 200 }),
    "two-rows": fields.open.make({ width: 200, height: 2 }),
    "three-columns": fields.toll.make({ width: 3, height: 200 }),
    "longest-route": fields.staircase.make({ budget: 0 }),
    ...Object.fromEntries(Object.entries(fields).map(([name, family]) => [name, family.make()])),
  }),
});
