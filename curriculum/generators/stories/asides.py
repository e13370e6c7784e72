"""For each kind of story: what goes without saying, and a number that belongs to it but is no help."""

from curriculum.generators.stories.story import Aside
from i18n import gettext_lazy as _

SAME_PRICE = _("Items of one kind all cost the same.")
STEADY_SPEED = _("Speeds are steady, with no stops.")
STEADY_WORK = _("Each works at a steady rate.")
WHOLE_THINGS = _("The answer is a whole number.")
LEVEL_GROUND = _("The ground is level, and what stands on it is upright.")
SQUARE_CORNERS = _("Every corner is a right angle.")
NO_OTHER_CHARGE = _("There is nothing else to pay.")

COLLECTION = Aside(_("None are lost."), _("Of all these {things.many}, {spare} are rare ones."), 2, 9)
SHOPPING = Aside(SAME_PRICE, _("The shop has {spare.goods} in stock."), 60, 95)
RETURNS = Aside(NO_OTHER_CHARGE, _("The shop allows returns for {spare} days."), 7, 30)
MEMBERS = Aside(WHOLE_THINGS, _("Of the members, {spare} are on the committee."), 2, 5)
READING = Aside(_("No page is read twice."), _("The book has {spare} chapters."), 6, 15)
COACH_TRIP = Aside(_("Everyone must have a seat."), _("The journey takes {spare} minutes."), 35, 55)
TICKETS = Aside(NO_OTHER_CHARGE, _("The visit lasts {spare} hours."), 2, 4)
VISITS = Aside(NO_OTHER_CHARGE, _("Each visit lasts {spare} minutes."), 45, 90)
QUIZ = Aside(_("All are marked in the same way."), _("The time allowed is {spare} minutes."), 30, 60)
DRIVING = Aside(STEADY_SPEED, _("The road crosses {spare} bridges."), 2, 9)
WALKING = Aside(STEADY_SPEED, _("The way passes {spare} bus stops."), 2, 5)
TRAIN = Aside(STEADY_SPEED, _("The train carries {spare} passengers."), 210, 590)
BOAT = Aside(STEADY_SPEED, _("The boat carries {spare} passengers."), 31, 80)
GROUND = Aside(SQUARE_CORNERS, _("It has {spare} entrances."), 2, 4)
BY_THE_WALL = Aside(SQUARE_CORNERS, _("The fence has {spare} posts."), 14, 30)
SAVINGS = Aside(
    _("Nothing is paid in or taken out meanwhile."), _("Another account at the bank pays {spare}% a year."), 1, 4
)
JOB = Aside(STEADY_WORK, _("Work starts at {spare} o'clock in the morning."), 7, 10)
ROADWORKS = Aside(STEADY_WORK, _("A working day is {spare} hours long."), 6, 9)
TANK = Aside(_("The water flows steadily."), _("The pool has {spare} lanes."), 4, 8)
FAMILY = Aside(_("Ages are in whole years."), _("{name}'s cousin is {spare} now."), 17, 23)
SUNSHINE = Aside(LEVEL_GROUND, _("The measurements are taken at {spare} o'clock in the morning."), 8, 11)
PLAN = Aside(_("The whole drawing is to one scale."), _("The sheet of paper is {spare.cm} wide."), 28, 42)
