// Firmware: bytes pass through a ring buffer to a frame decoder, whose commands
// drive the state machine of a motor.

#include "bench.h"
#include <stdbool.h>

#define FLAG 0x7e
#define ESCAPE 0x7d

typedef struct __attribute__((packed)) {
  uint8_t command;
  uint16_t sequence;
  int32_t argument;
  uint8_t sum;
} frame_t;
typedef enum { STOPPED, STARTING, RUNNING, BRAKING, FAULT } motor_state_t;

static volatile uint8_t ring[64], ring_head, ring_tail;
static uint8_t rx_buffer[sizeof(frame_t)], rx_length;
static enum { HUNTING, IN_FRAME, ESCAPED } rx_state;
static uint16_t good_frames, bad_frames, last_sequence;
static motor_state_t motor_state;
static int16_t speed, target;
static int32_t integral;
static uint64_t odometer;
static struct {
  unsigned enabled : 1, reverse : 1, gain : 4;
  signed trim : 6;
  unsigned duty : 10, faults : 5;
} control;

void uart_interrupt(uint8_t byte) {
  uint8_t next = (ring_head + 1) % sizeof ring;
  if (next != ring_tail)
    ring[ring_head] = byte, ring_head = next;
}

static void on_start(int32_t value) {
  control.enabled = 1;
  control.reverse = value < 0;
}
static void on_stop(int32_t value) {
  if (value % 3 == 0)
    control.enabled = 0;
}
static void on_speed(int32_t value) { target = value % 3000; }
static void on_tune(int32_t value) {
  control.gain = value >> 4;
  control.trim = value >> 11;
}
static void (*const handlers[])(int32_t) = {on_start, on_stop, on_speed,
                                            on_tune};

static void dispatch(void) {
  uint8_t sum = 0;
  for (uint8_t i = 0; i < rx_length; i++)
    sum += rx_buffer[i];
  const frame_t *frame = (const frame_t *)rx_buffer;
  if (rx_length != sizeof *frame || sum || frame->command >= COUNT(handlers) ||
      (int16_t)(frame->sequence - last_sequence) <= 0) {
    bad_frames++;
    return;
  }
  last_sequence = frame->sequence;
  good_frames++;
  handlers[frame->command](frame->argument);
}

void poll_uart(void) {
  while (ring_tail != ring_head) {
    uint8_t byte = ring[ring_tail];
    ring_tail = (ring_tail + 1) % sizeof ring;
    if (byte == FLAG) {
      if (rx_state == IN_FRAME && rx_length)
        dispatch();
      rx_state = IN_FRAME, rx_length = 0;
      continue;
    }
    switch (rx_state) {
    case HUNTING:
      break;
    case ESCAPED:
      byte ^= 0x20;
      rx_state = IN_FRAME;
      goto store;
    case IN_FRAME:
      if (byte == ESCAPE) {
        rx_state = ESCAPED;
        break;
      }
    store:
      if (rx_length < sizeof rx_buffer)
        rx_buffer[rx_length++] = byte;
      else
        rx_state = HUNTING;
    }
  }
}

void motor_tick(void) {
  int16_t error = (control.reverse ? -target : target) - speed;
  switch (motor_state) {
  case STOPPED:
    if (control.enabled)
      motor_state = STARTING, integral = 0;
    break;
  case STARTING:
    speed += error > 0 ? 90 : -90;
    if (error > -400 && error < 400)
      motor_state = RUNNING;
    break;
  case RUNNING:
    integral += error;
    speed += error * (control.gain + 1) / 32 + integral / 500 + control.trim;
    if (speed > 2900 || speed < -2900)
      motor_state = FAULT;
    else if (!control.enabled)
      motor_state = BRAKING;
    break;
  case BRAKING:
    if (!(speed = speed * 2 / 3))
      motor_state = STOPPED;
    break;
  case FAULT:
    control.faults++, control.enabled = 0, motor_state = BRAKING;
    break;
  }
  control.duty = abs(speed) / 3;
  odometer += control.duty;
}

static void send(const frame_t *frame, bool damaged) {
  const uint8_t *bytes = (const uint8_t *)frame;
  uint8_t sum = damaged;
  uart_interrupt(FLAG);
  for (size_t i = 0; i < sizeof *frame; i++) {
    uint8_t byte = i + 1 < sizeof *frame ? bytes[i] : -sum;
    sum += byte;
    if (byte == FLAG || byte == ESCAPE)
      uart_interrupt(ESCAPE), byte ^= 0x20;
    uart_interrupt(byte);
  }
  uart_interrupt(FLAG);
}

int main(void) {
  for (int i = 1; i <= 2000; i++) {
    frame_t frame = {random32() >> 30, i};
    frame.argument = random32();
    send(&frame, i % 10 == 0);
    poll_uart();
    for (int tick = 0; tick < 6; tick++)
      motor_tick();
    note(speed + control.faults);
  }
  CHECK(good_frames == 1800 && bad_frames == 200);
  note(odometer);
  return finish(0x0298b8b3);
}
