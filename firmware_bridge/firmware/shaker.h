// The shaker: turns the mothership over, rattles it, sets it upright and reads the balls.
// Every stage ends by the clock, so the servo never gets pulses for more than four seconds.
#pragma once

#include "button.h"
#include "link.h"
#include "servo.h"
#include "tube.h"

class Shaker : public Device {
public:
  Shaker(Link &link, Memory &memory) : link(link), kept(memory.kept), memory(memory) {}

  void begin() override {
    button.begin();
    servo::begin();
    tube.begin();
    sensing = tube.wake();
    enter(HOMING, millis()); // a reset may have left the ship upside down
  }

  const char *kind() const override { return "shaker"; }
  const char *abilities() const override { return "shake teach"; }

  const char *state() const override {
    if (shaking()) return "shaking";
    return !sensing ? "blind" : kept.calibration.complete() ? "ready" : "uncalibrated";
  }

  void addDetails(LineWriter &line) const override {
    line.detail("taught", kept.calibration.taught);
    line.detail("upright", kept.upright).detail("over", kept.over);
  }

  const char *obey(const char *command, Words &words, uint32_t now) override {
    const char *answer = "ok";
    if (shaking()) return "busy";
    if (same(command, "shake")) shake(now);
    else if (same(command, "teach")) answer = teach(words);
    else if (same(command, "forget")) kept.calibration.taught = 0;
    else if (same(command, "set")) answer = trim(words, now);
    else answer = "unknown";
    memory.save();
    return answer;
  }

  void step(uint32_t now) override {
    if (button.step(now) == Button::PRESSED && !shaking()) shake(now);
    if (stage >= TURNING && stage <= CHECKING && beganLinked && !link.alive()) {
      tube.stop();
      link.report(now, "unread", "stopped");
      enter(HOMING, now);
    }
    if (advance(now, now - since)) enter(following(), now);
  }

private:
  enum Stage { IDLE, HOMING, TURNING, RATTLING, DRAINING, CHECKING, RETURNING, SETTLING, READING };
  static constexpr uint16_t TURN_MS = 600, STROKE_MS = 150, STROKES = 6, DRAIN_MS = 200;
  static constexpr uint16_t SETTLE_MS = 500, PROBE_MS = 1000;

  bool shaking() const { return stage >= TURNING; }

  void enter(Stage next, uint32_t now) {
    stage = next;
    since = now;
    if (stage == CHECKING || stage == READING) tube.start(now);
    if (stage == IDLE) servo::relax();
  }

  Stage following() const {
    return stage <= HOMING || stage == READING ? IDLE : static_cast<Stage>(stage + 1);
  }

  // Does the stage's work, and is true when the stage is over.
  bool advance(uint32_t now, uint32_t elapsed) {
    switch (stage) {
    case IDLE:
      if (elapsed < PROBE_MS) return false;
      sensing = tube.wake();
      return true;
    case HOMING:
      turn(0);
      return elapsed >= TURN_MS;
    case TURNING:
      turn(min(elapsed, TURN_MS));
      return elapsed >= TURN_MS;
    case RATTLING:
      turn(elapsed / STROKE_MS % 2 ? TURN_MS : TURN_MS * 3 / 4);
      return elapsed >= STROKES * STROKE_MS;
    case DRAINING:
      turn(TURN_MS);
      return elapsed >= DRAIN_MS;
    case CHECKING:
      if (!tube.step(now)) return false;
      overturned = tube.view;
      return true;
    case RETURNING:
      turn(TURN_MS - min(elapsed, TURN_MS));
      return elapsed >= TURN_MS;
    case SETTLING:
      return elapsed >= SETTLE_MS;
    case READING:
      if (!tube.step(now)) return false;
      report(now);
      return true;
    }
    return true;
  }

  // From 0, upright, to TURN_MS, upside down.
  void turn(int32_t part) {
    const int32_t travel = static_cast<int32_t>(kept.over) - kept.upright;
    servo::hold(kept.upright + travel * part / TURN_MS);
  }

  void shake(uint32_t now) {
    beganLinked = link.alive();
    seen = false;
    enter(TURNING, now);
  }

  void report(uint32_t now) {
    sensing = overturned.answered && tube.view.answered;
    seen = sensing && overturned.steady && tube.view.steady;
    const Sight lower = kept.calibration.recognise(0, tube.view.looks[0]);
    const Sight upper = kept.calibration.recognise(1, tube.view.looks[1]);
    if (const char *reason = whyUnread(lower, upper)) link.report(now, "unread", reason);
    else link.report(now, "balls", COLOUR_NAMES[lower], COLOUR_NAMES[upper]);
  }

  const char *whyUnread(Sight lower, Sight upper) const {
    if (!sensing) return "blind";
    if (!kept.calibration.complete()) return "uncalibrated";
    if (!seen) return "doubtful";
    // Balls that never left the tube are the last shake over again.
    for (uint8_t place = 0; place < PLACES; place++) {
      if (kept.calibration.nearest(place, overturned.looks[place]) != EMPTY) return "stuck";
    }
    if (lower == EMPTY || upper == EMPTY) return "missing";
    if (lower == DOUBTFUL || upper == DOUBTFUL) return "doubtful";
    // Some ships hold two yellows.
    return lower == upper && lower != YELLOW ? "impossible" : nullptr;
  }

  // Names the balls of the last shake, which also saw the tube empty.
  const char *teach(Words &words) {
    uint8_t colours[PLACES] = {};
    for (uint8_t &colour : colours) {
      const char *name = words.next();
      while (colour < COLOURS && !same(name, COLOUR_NAMES[colour])) colour++;
      if (colour == COLOURS) return "invalid";
    }
    if (!seen) return "unseen";
    const Look *balls = tube.view.looks, *empty = overturned.looks;
    for (uint8_t at = 0; at < PLACES; at++) {
      if (!kept.calibration.distinct(at, colours[at], balls[at], empty[at])) return "alike";
    }
    for (uint8_t at = 0; at < PLACES; at++) {
      kept.calibration.teach(at, colours[at], balls[at], empty[at]);
    }
    return "ok";
  }

  const char *trim(Words &words, uint32_t now) {
    const char *name = words.next();
    if (!same(name, "upright") && !same(name, "over")) return "invalid";
    enter(HOMING, now);
    return setWithin(same(name, "over") ? kept.over : kept.upright, words.number(), 500, 2500);
  }

  Link &link;
  Kept &kept;
  Memory &memory;
  Button button;
  Tube tube;
  View overturned;
  Stage stage = IDLE;
  uint32_t since = 0;
  bool sensing = false, seen = false, beganLinked = false;
};
