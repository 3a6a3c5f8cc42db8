import { type Action, Trigger } from "../../src/shooter/trigger";

/** Whether each command fires, for tests/games/arena/test_weapons.py. */
export default ({ guns, commands }: { guns: Action[]; commands: [held: boolean, slot: number][] }) => {
  const trigger = new Trigger();
  return commands.map(([held, slot]) => trigger.step(held, slot, guns[slot], 99));
};
