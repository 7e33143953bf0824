"""Where each rule is in the editor, and the words for it."""

JOKERS_POWER = "joker's power"  # a row, but no key

# Those that tables really differ on.
COMMON = (
    *("low", "skip", "turn", "glass", "jokers"),
    *("fours_burn", "jump_in", "stock_gamble", "free_take", "first_out_wins"),
)
# The rest, which are under one row.
SECTIONS = {
    "POWERS": ("burn", "reset", "pick_up", "again", "always", JOKERS_POWER),
    "THE DEAL": (
        "face_down",
        "face_up",
        "hand",
        "refill",
        "decks",
        "swap",
        "starter",
        "lead_lowest",
        "turn_up",
    ),
    "TURNS": (
        *("groups", "equal", "low_equal", "alike", "fours_through_glass"),
        *("burn_on_low", "burn_again", "free_gamble"),
    ),
    "THE ENDING": ("take_face_up", "join_face_up", "up_to_hand", "finish_on_power"),
}

# Each row's label, and what it does; for a switch, when it is on. The powers' meanings are the rule card's.
LINES = {
    "face_down": ("FACE DOWN", "CARDS EACH, TO BE FLIPPED BLIND AT THE END"),
    "face_up": ("FACE UP", "CARDS EACH, PLAYED ONCE THE HAND IS GONE"),
    "hand": ("IN HAND", "CARDS DEALT. THE NEXT ROW SAYS HOW FAR IT REFILLS"),
    "refill": ("DRAW UP TO", "THIS MANY IN HAND, WHILE THE STOCK LASTS"),
    "decks": ("DECKS", "A TABLE TOO BIG FOR ONE DECK GETS TWO ANYWAY"),
    "jokers": ("JOKERS", "A JOKER GOES ON ANYTHING, AND HAS A POWER"),
    JOKERS_POWER: ("JOKER'S POWER", "WHAT A JOKER DOES WHEN IT LANDS"),
    "swap": ("THE SWAP", "EVERYONE CHOOSES WHICH CARDS LIE FACE UP"),
    "starter": ("WHO STARTS", ""),
    "lead_lowest": ("LEAD THE LOWEST", "THE FIRST CARD MUST BE THE LOWEST WITH NO POWER"),
    "turn_up": ("TURN ONE UP", "THE STOCK'S TOP CARD BEGINS THE PILE"),
    "jump_in": ("JUMPING IN", "PLAY OUT OF TURN, TO BURN WITH CARDS OF ONE RANK"),
    "groups": ("GROUPS", "CARDS OF ONE RANK MAY BE PLAYED TOGETHER"),
    "equal": ("EQUAL GOES", "A CARD GOES ON ITS OWN RANK. OFF: ONLY HIGHER"),
    "low_equal": ("EQUAL ON A LOW", "A LOW CARD'S OWN RANK GOES ON IT. OFF: ONLY LOWER"),
    "fours_burn": ("ONE RANK BURNS", "ENOUGH OF ONE RANK ON TOP BURN THE PILE"),
    "alike": ("HOW MANY BURN", "THIS MANY OF ONE RANK, OR MORE, BURN THE PILE"),
    "fours_through_glass": ("BURN ACROSS A GAP", "A SEE-THROUGH CARD DOES NOT PART ONE RANK"),
    "burn_on_low": ("BURN ON A LOW", "A HIGH BURN CARD MAY GO ON A LOW CARD"),
    "burn_again": ("BURNER LEADS", "WHOEVER BURNS PLAYS AGAIN. OFF: THE NEXT PLAYER"),
    "stock_gamble": ("GAMBLING", "THE STOCK'S TOP CARD MAY BE PLAYED UNSEEN"),
    "free_gamble": ("GAMBLE BY CHOICE", "YOU MAY GAMBLE EVEN WHEN A CARD FITS"),
    "free_take": ("TAKE BY CHOICE", "YOU MAY TAKE THE PILE EVEN WHEN A CARD FITS"),
    "take_face_up": ("TAKE A FACE-UP", "ON THE FACE-UP ROW, ONE OF THEM COMES WITH THE PILE"),
    "join_face_up": ("PLAY FACE-UP EARLY", "WITH THE LAST OF YOUR HAND, IF THEY MATCH"),
    "up_to_hand": ("PICK UP THE ROW", "WITH NO HAND LEFT, YOU PICK YOUR FACE-UP ROW UP"),
    "finish_on_power": ("OUT ON A POWER", "YOUR LAST CARD MAY BURN, OR GO ON ANYTHING"),
    "first_out_wins": ("FIRST OUT ENDS IT", "THE GAME ENDS WHEN ONE PLAYER IS OUT"),
}
STARTER_LINES = {
    "lowest": "THE LOWEST PLAIN CARD IN A HAND, AFTER THE SWAP",
    "dealer": "THE SEAT AFTER THE DEALER, WHO MOVES ON EACH GAME",
    "dealt": "THE LOWEST PLAIN CARD AS DEALT, FACE-UP FIRST",
}
