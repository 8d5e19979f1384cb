"""Spanish 21 and Free Bet in plain mode."""

from tests.support.written_rounds import run


def played(tmp_path, house, dealer, seats, typed):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        f"title: A pack\nhouse: {house}\nscenarios:\n  - {{title: One, dealer: {dealer}, seats: [{seats}]}}\n"
    )
    return run("play", pack, "--plain", input="\n".join(typed.split(", ")) + "\n").stdout


def test_lammers_are_said_and_a_free_bet_may_be_typed_as_one(tmp_path):
    seat = '{bet: 25, cards: 8s 8h, side_bets: {pot-of-gold: 5}, play: "free split 6d 3c, tap Kh / free double 2s"}'
    typed = "free split, card, take, free double, next, reveal, stop, take, pay 50"
    output = played(tmp_path, "free-bet", "9h 8d", seat, typed)
    assert "The player shows two fingers and puts out no chips.\n" in output
    assert "Bet: a lammer. Double: a lammer. First bet: 1 green $25." in output
    assert "Lost, with no money to take." in output
    assert "Seat 1's Pot of Gold is 1 red $5. 2 lammers given." in output
    assert "100%. 1 of 1 correct." in output


def test_every_hand_has_its_suits_where_a_bonus_may_rest_on_them_and_a_rescue_may_be_typed(tmp_path):
    seat = '{bet: 10, cards: 5c 6d, play: "double 2h, rescue"}'
    output = played(tmp_path, "spanish-21", "9h 8d", seat, "bonuses, double, rescue 10, reveal, stop")
    assert "Seat 1 has 5 of clubs, 6 of diamonds." in output
    assert "Bonuses. 21 with five cards or more: 3 to 2." in output
    assert "Rescued, and the double is returned." in output
    assert "100%. 1 of 1 correct." in output


def test_where_a_double_card_may_lie_either_way_the_trainee_is_asked_which(tmp_path):
    seat = '{bet: 10, cards: 5c 6d, play: "double 9h"}'
    output = played(tmp_path, "shoe", "9h 8d", seat, "bonuses, double, double down, next, reveal, stop, pay 20")
    assert "This table has no bonuses." in output
    assert "type double up or double down." in output
    assert "100%. 1 of 1 correct." in output


def test_a_bet_that_several_seats_have_needs_its_seat(tmp_path):
    seats = ", ".join(["{bet: 10, cards: Kc 9d, side_bets: {pot-of-gold: 5}}"] * 2)
    output = played(tmp_path, "free-bet", "9h 8d", seats, "next, next, take pot of gold, take pot of gold at seat 2")
    assert "That does not count. More than one seat has that bet. Say which seat you mean." in output
    assert "Right. You took the Pot of Gold at seat 2." in output


def test_an_amount_after_push_is_not_counted_and_the_trainee_is_told_why(tmp_path):
    output = played(tmp_path, "free-bet", "9h 8d", "{bet: 10, cards: Kc 7d}", "next, reveal, stop, push $10, push")
    assert "That does not count. Type push with no amount." in output
    assert "100%. 1 of 1 correct." in output
