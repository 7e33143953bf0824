"""The pictures that the device draws with no app. Each of these gives its frame, as there is no person."""

from display.border_card import border_card
from display.power import starting, stopping
from display.wiring import Wiring
from firmware.device.installer.panel import picture, waiting_for_wifi
from firmware.shells.questions import Questions

# Set-ups


def first_start(*pins, busy=()):
    """The question that follows a tap on each of these pins."""
    questions = Questions(Wiring("sh1106"))
    questions.busy_pins = set(busy)
    for pin in pins:
        questions.tap(pin)
    return questions.frame()


# Journeys


def installing(worst):
    return picture("INSTALLING IDIOT", "Copying the game", 0.4)


def no_network(worst):
    return waiting_for_wifi()


def waiting_for_apt(worst):
    return picture("INSTALLING IDIOT", "Waiting for the system", 0.1)


def asking_for_up(worst):
    return first_start()


def a_slip(worst):
    return first_start(17, 17)


def asking_for_a(worst):
    return first_start(17, 22, 27, 23)


def asking_about_the_frame(worst):
    return first_start(17, 22, 27, 23, 5, 6)


def a_busy_pin(worst):
    return first_start(busy=[17])


def the_doctors_picture(worst):
    return border_card("ssd1306")


def switching_on(worst):
    return starting()


def switching_off(worst):
    return stopping("the battery needs charging")


SCREENS = {
    "installing": installing,
    "installing: no network": no_network,
    "installing: waiting for apt": waiting_for_apt,
    "first start: up": asking_for_up,
    "first start: a slip": a_slip,
    "first start: a": asking_for_a,
    "first start: the frame": asking_about_the_frame,
    "first start: a busy pin": a_busy_pin,
    "the doctor's picture": the_doctors_picture,
    "starting": switching_on,
    "stopping": switching_off,
}
