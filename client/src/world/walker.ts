/** The twin of world/walker.py. */
import type { Body } from "./body";
import { AIM, ANGLE_UNIT_RAD, JUMP, SLIDE, SPRINT, STICK, type WalkCommand } from "./command";
import { TICK_S, TICKS_PER_S, travel } from "./motion";
import type { Controller, Tuning } from "./prediction";
import type { Terrain } from "./terrain";
import { cos, sin } from "./trig";

const SLIDE_ENDS_M_S = 2;

function steer(body: Body, wishX: number, wishZ: number, push: number, limit: number): void {
  body.vx += wishX * push;
  body.vz += wishZ * push;
  const speed = Math.sqrt(body.vx * body.vx + body.vz * body.vz);
  if (speed > limit) {
    body.vx *= limit / speed;
    body.vz *= limit / speed;
  }
}

/** Brings the level part of the velocity toward this one, by at most so much. */
export function approach(body: Body, vx: number, vz: number, change: number): void {
  const dx = vx - body.vx;
  const dz = vz - body.vz;
  const gap = Math.sqrt(dx * dx + dz * dz);
  if (gap <= change) {
    body.vx = vx;
    body.vz = vz;
  } else {
    body.vx += (dx * change) / gap;
    body.vz += (dz * change) / gap;
  }
}

function jump(body: Body, pressed: number, tuning: Tuning): void {
  const grace = Math.floor(tuning.grace_s * TICKS_PER_S + 0.5) + 1;
  const standing = body.ground >= 0 && body.vy <= 0;
  body.ledge_ticks = standing ? grace : body.vy > 0 ? 0 : Math.max(0, body.ledge_ticks - 1);
  body.jump_ticks = pressed & JUMP ? grace : Math.max(0, body.jump_ticks - 1);
  if (body.jump_ticks > 0 && body.ledge_ticks > 0) {
    body.vy = Math.sqrt(2 * tuning.gravity_m_s2 * tuning.jump_m);
    body.jump_ticks = body.ledge_ticks = body.slide_ticks = 0;
  }
}

export function walk(body: Body, command: WalkCommand, tuning: Tuning, terrain: Terrain): void {
  body.yaw = command.yaw * ANGLE_UNIT_RAD;
  body.pitch = command.pitch * ANGLE_UNIT_RAD;
  const { buttons } = command;
  let forward = command.forward / STICK;
  let right = command.right / STICK;
  let pressed = buttons & ~body.buttons;
  body.buttons = buttons;
  if (body.frozen_ticks > 0) {
    body.frozen_ticks -= 1;
    pressed = forward = right = body.slide_ticks = 0;
  }
  const tilt = Math.max(1, Math.sqrt(forward * forward + right * right));
  const sine = sin(body.yaw);
  const cosine = cos(body.yaw);
  const wishX = (right * cosine - forward * sine) / tilt;
  const wishZ = (-right * sine - forward * cosine) / tilt;
  const unaimed = buttons & SPRINT && forward > 0 ? tuning.sprint_m_s : tuning.run_m_s;
  const top = (buttons & AIM ? tuning.aim_m_s : unaimed) * body.speed_scale;
  let speed = Math.sqrt(body.vx * body.vx + body.vz * body.vz);

  const length = Math.max(1, Math.floor(tuning.slide_s * TICKS_PER_S + 0.5));
  body.slide_wait_ticks = Math.max(0, body.slide_wait_ticks - 1);
  body.slide_ticks = speed > SLIDE_ENDS_M_S ? Math.max(0, body.slide_ticks - 1) : 0;
  if (pressed & SLIDE && body.ground >= 0 && body.slide_wait_ticks === 0 && speed > SLIDE_ENDS_M_S) {
    body.slide_ticks = length;
    body.slide_wait_ticks = length + Math.floor(tuning.slide_rest_s * TICKS_PER_S + 0.5);
    const boost = (tuning.slide_m_s * body.speed_scale) / speed;
    body.vx *= boost;
    body.vz *= boost;
    speed *= boost;
  }
  jump(body, pressed, tuning);

  if (body.slide_ticks > 0) {
    const fading = tuning.run_m_s + ((tuning.slide_m_s - tuning.run_m_s) * body.slide_ticks) / length;
    steer(body, wishX, wishZ, tuning.slide_steer_m_s2 * TICK_S, Math.min(speed, fading * body.speed_scale));
  } else if (body.ground >= 0 && body.vy <= 0) {
    approach(body, wishX * top, wishZ * top, tuning.ground_m_s2 * TICK_S);
  } else {
    steer(body, wishX, wishZ, tuning.air_m_s2 * TICK_S, Math.max(speed, top));
  }
  body.stature = body.height * (body.slide_ticks > 0 ? tuning.slide_stature : 1);
  travel(body, terrain, tuning.gravity_m_s2, tuning.step_m);
}

export const WALKER: Controller<Body, WalkCommand> = {
  step: (body, command, tuning, _anchor, terrain) => walk(body, command, tuning, terrain),
};
