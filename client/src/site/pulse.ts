import { STRINGS } from "./strings";

const POLL_MS = 5000;
const FOLLOWED_KEY = "playhall.party.followed";

interface Site {
  root: string;
  csrfToken: string;
}

interface Pulse {
  /** The matches that wait for this player's move. */
  turns: string[];
  /** Where the player's party has gone, if they are not yet seated there. */
  party_match: string | null;
}

/** Keeps the turn badge and tab title current, chimes for a new turn, and follows the party to its next game. */
export function watchPulse(site: Site, sound: boolean): void {
  const title = document.title;
  let known: Set<string> | null = null;

  const poll = async () => {
    const reply = await fetch(`${site.root}api/v1/me/pulse`).catch(() => null);
    if (reply?.status === 401) clearInterval(timer);
    if (!reply?.ok) return;
    const pulse: Pulse = await reply.json();
    const count = pulse.turns.length;
    document.title = count ? `${STRINGS.yourTurn(count)} · ${title}` : title;
    for (const badge of document.querySelectorAll<HTMLElement>("[data-turn-badge]")) {
      badge.hidden = count === 0;
      badge.textContent = STRINGS.yourTurn(count);
    }
    // A game on screen announces its own turns.
    const onScreen = (id: string) => !document.hidden && location.pathname.includes(id);
    if (sound && pulse.turns.some((id) => known && !known.has(id) && !onScreen(id))) chime();
    known = new Set(pulse.turns);
    if (pulse.party_match) await follow(site, pulse.party_match);
  };
  const timer = setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  // A live fragment that has just changed may be the first sign of a new turn or of the party moving on.
  document.addEventListener("htmx:after:swap", (event) => (event.target as Element).id === "queue" || poll());
  void poll();
}

/** Once for each match, so that someone who leaves it is not pulled back. With no seat free they watch. */
async function follow(site: Site, match: string): Promise<void> {
  if (document.hidden || localStorage.getItem(FOLLOWED_KEY) === match) return;
  localStorage.setItem(FOLLOWED_KEY, match);
  await fetch(`${site.root}api/v1/matches/${match}/join`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRF-Token": site.csrfToken },
    body: "{}",
  });
  location.assign(`${site.root}matches/${match}`);
}

function chime(): void {
  const audio = new AudioContext();
  for (const [index, pitchHz] of [659, 988].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitchHz });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
  // Closing also discards a chime that the browser held back for want of a first click.
  setTimeout(() => audio.close(), 1000);
}
