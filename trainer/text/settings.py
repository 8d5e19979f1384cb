"""What each setting does."""

MODES = {
    "learn": "Totals and amounts are shown, hints are given when you ask, and there is no clock.",
    "practice": "Only cards and chips are shown. You are corrected at once, and timed.",
    "exam": "No hints, and no comment until the end. You also pick the seat at which each pass starts.",
}
LEVELS = {
    1: "Plain bets and short hands.",
    2: "Mixed bets and close calls.",
    3: "Large odd bets, long hands and tricks.",
}
DISPLAY = {
    "motion": ("Motion", "Without it, words describe each movement."),
    "sound": ("Sound", "Cards and chips can be heard."),
    "by_colour": (
        "Chips by colour alone",
        "Chips on the felt carry no figures, as at a table. The rack still shows what each is worth.",
    ),
}
A_HOUSE = "Packs and drills are dealt under this house. A round that teaches one house's rule keeps that house."
TRAINEE_FIELDS = ("Name", "Student id (optional)", "Email (optional)")
