// Servo pulses from timer 1's hardware, which no interrupt can make jitter.
#pragma once

#include "pins.h"

namespace servo {

// With no pulses an analogue servo stops driving. A digital one may hold: see the wiring page.
inline void relax() { TCCR1A = _BV(WGM11); }

inline void begin() {
  pinMode(pins::SERVO, OUTPUT);
  TCCR1B = 0;
  relax();
  ICR1 = 39999; // 20 ms, in half microseconds
  TCCR1B = _BV(WGM13) | _BV(WGM12) | _BV(CS11);
}

inline void hold(uint16_t microseconds) {
  OCR1A = 2 * microseconds;
  TCCR1A = _BV(COM1A1) | _BV(WGM11);
}

} // namespace servo
