# What the server says to players. The browser's own text is in its strings.ts.
not-water: Aim at open water, not too far off.
outside-area: That water is outside the fishing area.
nobody-near: Nobody is close enough to ink.
no-line: Aim at an angler whose line is out, or at their float.
immune: "{name} is immune for a moment."
no-item: That slot is empty.

no-such-level: "Bots come in these skills: {levels}."
bad-players: "A contest takes 1 to {most} anglers."
joined: You are in the next contest.
joined-late: You have joined the contest.
already-joined: You have already joined.
not-joined: You have not joined.
left: You have left the contest.
no-sign: There is no such sign.
sign-too-far: Walk closer to the sign.
countdown-cancelled: Too few anglers. The countdown has stopped.
already-running: A contest is already running.
not-running: No contest is running.
bad-minutes: "Minutes must be a number above 0 and up to {most}, such as /fpb start 3."
starting: "{name} has started a {minutes:g}-minute contest."
stopped: The contest was stopped. No emeralds are paid.
abandoned: Everyone has left the contest, so it has stopped.
rare: "{name} landed {catch}!"
heart-of-the-sea: a Heart of the Sea
enchanted-book: an Enchanted Book
won: "{names} won with {points:.1f} points."
nobody-scored: The contest is over. Nobody scored.
paid: "You placed #{place}. Emeralds earned: {emeralds}."
reloaded: Settings reloaded. They apply from the next contest.

unknown-command: "There is no command {command}. Try /fpb help."
too-many-words: "{command} takes nothing after it."
needs-admin: "{command} needs fpb.admin, which the room's host and server admins have."
status-waiting: "Waiting for anglers: {joined} joined, {needed} needed."
status-countdown: "Starting in {seconds} s with {joined} anglers."
status-running: "Fishing: {minutes}:{seconds:02d} left, {joined} anglers. {name} leads with {points:.1f}."
status-own: "You are #{place} with {points:.1f}."
help-help: List the commands
help-status: Show the state of the contest
help-join: Join the contest
help-leave: Leave the contest
help-start: Start now; add a number for its minutes
help-stop: Stop the contest, with no rewards
help-reload: Read the settings file again
help-setup: Set the lake up, step by step
help-setup-spawn: Start contests where you stand
help-setup-lobby: Put the lobby where you stand
help-setup-area: Mark a corner of the fishing area where you stand; do it twice
help-setup-fishspot: Put the bonus spot on the water you point at
help-setup-sign: Put a join sign where you point
help-setup-sign-leave: Put a leave sign where you point
help-setup-sign-remove: Take away the sign you point at
help-setup-next: Confirm the wizard's step
help-setup-skip: Keep this step as it is
help-setup-cancel: End the wizard and change nothing
help-setup-reset: Go back to the lake's own set-up

setup-while-running: Stop the contest before changing the set-up.
no-wizard: No set-up is under way. Begin one with /fpb setup.
wizard-step: "Step {number} of {count}: {ask} Then /fpb setup next, or skip, or cancel."
ask-lobby: Stand where players should wait.
ask-first-corner: Stand at one corner of the fishing area.
ask-second-corner: Stand at the opposite corner, across the water.
ask-spawn: Stand where contests should start, inside the area.
ask-fishspot: Point at the water for the bonus spot.
ask-sign: Point at the ground for a join sign.
first-corner: Corner marked. Walk to the opposite corner and type /fpb setup area again.
area-dry: That area has no water in it, so nobody could fish.
area-small: "That area is too narrow: each side must be at least {metres:g} m."
area-no-land: That area has no ground to stand on.
spawn-outside: The spawn must be on land inside the fishing area.
spawn-moved: The spawn has moved to stay inside the area.
fishspot-moved: The bonus spot has moved to stay inside the area.
sign-not-land: Point at the ground, not far away, to place a sign.
too-many-signs: "There are already {most} signs. Take one away with /fpb setup sign remove."
setup-saved: Set-up saved.
setup-unsaved: Set-up changed for this room only, because its host is away.
setup-cancelled: Set-up cancelled. Nothing has changed.
setup-unusable: Your saved set-up does not fit this lake, so the lake's own is in use.

not-for-sale: That colour is not for sale.
too-poor: "That colour costs {price} emeralds, and you have {emeralds}."
still-buying: Your last purchase is still going through.
