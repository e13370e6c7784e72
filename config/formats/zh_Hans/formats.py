# Django's own pads the month: 01月9日.
MONTH_DAY_FORMAT = "n月j日"
