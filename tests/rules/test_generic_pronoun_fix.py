"""One case a line: {before|after} marks each change, and ¶ starts a new paragraph."""

import re

import pytest

RULE = "generic-pronoun"
CHANGE = re.compile(r"\{(.*?)\|(.*?)\}")

FORMS = """
Each tenant pays for {his|their} own heating.
A cashier must count {her|their} takings before {she leaves|they leave}.
If a visitor is lost, walk {him|them} to reception.
If a client is waiting, offer {her|them} a seat.
When an intern joins, give {her|them} access to the wiki.
When a patient arrives, ask {her|them} to confirm {her|their} address.
If a trainee is stuck, let {her|them} try again.
If a pupil is upset, help {her|them} calm down.
A nurse must give {her|their} name when {she answers|they answer} the phone.
Every contestant must introduce {himself|themselves}.
If a player finds a coin, it is {his|theirs} to keep.
Each writer may call the work {hers|theirs}.
Any member may appoint a proxy to vote for {him|them}.
No officer may act where {he himself has|they themselves have} an interest.
If a tenant moves out, {he|they} or {his|their} agent returns the keys.
Everyone should bring {his|their} own mug.
A good teacher knows {her|their} pupils.
The user can change {his|their} avatar at any time.
The ideal candidate takes pride in {his|their} work.
To renew {his|their} permit, a resident must apply online.
A developer tests {his|their} code before {he pushes|they push} it.
Anyone who loses {her|their} pass must pay for a new one.
Ask each guest for {his|their} ticket.
If a customer calls, thank {her|them} politely.
"""
AGREEMENT = """
When a courier arrives, {he rings|they ring} twice and {waits|wait}.
If a student fails, {he usually retries|they usually retry} in June.
When a user logs out, {he no longer has|they no longer have} access.
If a member objects, {he does|they do} not have to pay.
If a driver is tired, {he doesn't|they don't} notice the signs.
If an applicant is under 18, {she isn't|they aren't} eligible.
If a voter says {he wasn't|they weren't} registered, check the list.
If a borrower finds that {he hasn't|they haven't} paid, {he|they} should call us.
When a reviewer gets a patch, {he reads|they read} it, {tests|test} it and then {merges|merge} it.
When a clerk receives a form, {she signs|they sign} and {dates|date} it.
When a guard hears the alarm, {he locks|they lock} the door but {does|do} not leave.
If a worker is hurt, {he is|they are} sent home and {is|are} paid in full.
When a chef is busy, {he rushes|they rush}, {fixes|fix} things later and {relies|rely} on luck.
If a passenger is late, {he misses|they miss} the flight and {loses|lose} the fare.
If a reader is curious, {he|they} can skip ahead and come back later.
When an editor is unsure, {she, too, asks|they, too, ask} for help.
When a seller ships an order, {he prints|they print} labels and receipts.
When a user saves, {he gets|they get} a message that says so.
If a caller is angry, {he wants|they want} a person who listens.
When a buyer pays, {he gets|they get} a code, and the shop packs the order and ships it.
If a runner stops, {he either walks|they either walk} or {quits|quit}.
When a pupil finishes, {she goes|they go} outside and {plays|play}.
When a manager delegates, {he focuses|they focus} on results and {uses|use} fewer meetings.
A contractor is paid only when {he has|they have} finished and {has|have} sent an invoice.
Every author believes that {she writes|they write} clearly.
If an owner dies before {he sells|they sell}, the lease ends.
"""
QUESTIONS = """
If a tenant leaves early, {does he|do they} lose the deposit?
When a user is banned, {is he|are they} told why?
If a nurse is ill, who {does she|do they} call?
A pilot must check the fuel, mustn't {he|they}?
Every driver makes mistakes, {doesn't he|don't they}?
A guest may not smoke, nor {is he|are they} allowed to vape.
If a student cheats, what {has he|have they} learnt?
"""
CONTRACTIONS = """
If a customer thinks {he's|they're} right, listen.
When a player knows {she's|they're} losing, {she|they} may resign.
If a user says {he's|they've} been hacked, reset the password.
If a guest finds {he's|they've} got no towel, bring one.
Once a trainee shows {she's|they've} read the manual, {she'll|they'll} get a key.
If a member is late, {he's|they're} not allowed in.
If a buyer says {he'd|they'd} like a receipt, print one.
When a worker turns 60, {he’s|they’re} entitled to a pension.
If a driver says {he's|they've} already paid the toll, check the log.
"""
LAYOUT = """
EACH DRIVER MUST LOCK {HIS|THEIR} CAB WHEN {HE LEAVES|THEY LEAVE}.
## Why a Manager Should Know {His|Their} Limits
Each author must sign **{his|their}** commits with `his-key`.
If a user forgets, {he|they} *always* {gets|get} a reminder.
Each reviewer gets three papers. {He has|They have} a month, and {his|their} notes stay private.
When a guest arrives, greet {her|them}. {She is|They are} probably tired.
Ada Lovelace published her notes.¶Every developer must test {his|their} code.
"""
MIXED = """
Every applicant must upload {his|their} CV and name {his|their} referees.
When a customer orders online, {he chooses|they choose} a slot and {pays|pay} by card.
If a visitor says {he's|they've} forgotten the code, read it out.
When a new typist joins, show {her|them} where {her|their} desk is.
Any cleaner who hurts {herself|themselves} at work must report it.
If a designer makes the logo, the copyright is {hers|theirs}.
If a pilot doesn't feel fit, {he says|they say} so and {stays|stay} on the ground.
## How Every Coach Can Motivate {His|Their} Players
When a reader subscribes, {he gets|they get} a link, and the server logs {him|them} in.
Whoever locks up should make sure that {he's|they've} turned off the lights.
Whoever leaves last must check that {she’s|they’ve} shut the windows.
A manager should say what {he means|they mean} and {mean|mean} what {he says|they say}.
A user who forgets {his|their} password can reset it {himself|themselves}.
If a student wants an extension, {he has|they have} to ask before the deadline.
Each player draws a card and adds it to {his|their} hand.
When a patient wakes, {she is|they are} often thirsty and {needs|need} water.
If a contractor damages a pipe, {he is|they are} liable and must pay.
A good engineer admits it when {he doesn't|they don't} know.
When a passenger boards, {he shows|they show} {his|their} ticket, then {takes|take} a seat.
If the user cancels, {he loses|they lose} {his|their} draft.
If a caller is rude, tell {him|them} that {he's|they're} being recorded.
No member may vote unless {he has|they have} paid {his|their} dues.
Anyone can join, provided {he is|they are} over 18 and {lives|live} locally.
If a customer asks, tell {her|them} the price.
If a colleague is struggling, ask {her|them} how {she is|they are}.
When a child is tired, {he cries|they cry} and {refuses|refuse} food.
A driver must stop if {he is|they are} told to.
If a guest complains, listen to {him|them} and thank {him|them}.
A nurse who thinks {she's|they've} made an error must report it.
When a shopper scans an item, {she immediately sees|they immediately see} the price.
Once an author submits, {he cannot|they cannot} withdraw and {has|have} to wait.
If a bidder wins, the lot is {his|theirs}, and {he pays|they pay} within a week.
Remind each volunteer that {she needs|they need} {her|their} badge.
A teacher should ask {herself|themselves} what {her|their} pupils already know.
If a writer misses a deadline, {he apologises|they apologise} and {sets|set} a new date.
Everyone has to do {his|their} share.
Nobody should share {his|their} PIN.
An author may publish {his|their} work elsewhere if {he wishes|they wish}.
When a rider books, {she picks|they pick} a car, {confirms|confirm} and {waits|wait}.
If an operator sees smoke, {he stops|they stop} the line, {calls|call} the boss, and {waits|wait}.
Every student must bring {his|their} book.
Before a pilot takes off, {he checks|they check} the fuel.
If a user has a question, {he emails|they email} support or {calls|call} us.
"""
MAY_BE_REAL = """
See a good physiotherapist who can treat her knee.
What should a mother model for her daughter?
If you find a bug, the maintainer will fix it when she has time.
If the patient develops a fever, she should come back to the ward.
The student must improve his attendance if he is to pass.
The Employee shall devote her full time to the Company.
The winning bidder wishes to keep his name secret.
The user cannot reset his password.
Urgent: a user can't access his account.
A guest cannot open her safe.
A candidate needs to move her interview.
A neighbour can hear us through the wall, and she complains every week.
What should I do about a coworker who clips his nails at work?
If a buyer can be found, she will sell the farm.
When a doctor is free, she will be seen.
If anybody is going past the hospital, she would love a visit.
If anyone has photos of him, please send them in.
A carer must visit twice a day to give him his tablets.
Every student must get his approval before ordering reagents.
Each clerk should seek her permission first.
Every student who passes through the school knows her name.
No doctor can explain her symptoms.
A modern reader may find his views offensive.
When a child is hurt, she is the first to help.
As any parent would, he worries about his kids.
Any customer can book a session with her online.
"""
UNSURE = """
The Buyer shall pay his own costs.
When the administrator deletes an account, he is asked to confirm.
If a tenant thinks she's overpaid, she can ask for a refund.
When a developer opens a pull request, he's asked to sign the CLA.
When a user signs up, he's shown a tour.
If a trainee passes, he's given a certificate.
If a worker feels that he is at risk and wants to stop, he may.
When a client signs, send her copies of both forms.
If a subscriber moves, he keeps the number that he has and pays nothing.
Every employee should send his report to Tom, who will add his comments.
If a tenant reports a leak, the caretaker fixes it when he can.
A nurse must keep her head. She taught me that, my old ward sister.
If a customer says he's sent a code, wait.
When a doctor briefs a nurse, he must check that she agrees.
A user enters the code that he receives and clicks the button.
Tom wrote the handbook.¶Every employee must keep his desk clear.
Ask your doctor whether he recommends it.
Every member must pay his dues. He joined in 1990.
Each member must show his or her card when he enters.
If a user is locked out, he g&#101;ts an email about his account.
"""


def cases(*groups):
    return [line.replace("¶", "\n\n") for group in groups for line in group.strip().splitlines()]


@pytest.mark.parametrize("case", cases(FORMS, AGREEMENT, QUESTIONS, CONTRACTIONS, LAYOUT, MIXED))
def test_rewrites_to_they(fix, case):
    assert fix(CHANGE.sub(r"\1", case), RULE) == CHANGE.sub(r"\2", case)


@pytest.mark.parametrize("text", cases(UNSURE))
def test_suggests_but_does_not_fix(fix, lint, text):
    findings = lint(text, RULE)
    assert findings
    assert all(finding.suggestions for finding in findings)
    assert fix(text, RULE) == text


@pytest.mark.parametrize("text", cases(MAY_BE_REAL))
def test_someone_who_may_be_real_is_left_as_written(fix, text):
    assert fix(text, RULE) == text


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize(
    ("elsewhere", "is_fixed"),
    [
        ("Rosa Almeida runs the course.", False),
        ("Dear Ms Ford,", False),
        ("Dr Moss is in room 5.", False),
        ("She has run the course for years.", False),
        ("Robert Hale runs the course.", True),
        ("The course runs in spring.", True),
    ],
)
def test_a_real_person_anywhere_in_the_text_stops_the_fix(fix, lint, elsewhere, is_fixed, is_first):
    blocks = [elsewhere, *(f"- Week {n}" for n in range(9)), "If a student writes, she replies."]
    text = "\n\n".join(blocks if is_first else reversed(blocks))
    assert [finding.suggestions for finding in lint(text, RULE)] == [["they"]]
    assert fix(text, RULE) == (text.replace("she replies", "they reply") if is_fixed else text)


def test_a_rule_for_everyone_is_fixed_although_someone_is_named_far_away(fix):
    rule = "Each tenant must pay {his|their} rent. {He gets|They get} a receipt."
    case = "\n\n".join(["Robert Hale owns it.", *(f"- Flat {n}" for n in range(9)), rule])
    assert fix(CHANGE.sub(r"\1", case), RULE) == CHANGE.sub(r"\2", case)


@pytest.mark.parametrize("between", [" ", "\n\n"])
def test_a_long_manual_is_fixed_throughout(fix, between):
    steps = ["When a user signs in, {he gets|they get} a code.", "{He types|They type} it in."]
    case = between.join(steps * 150)
    assert fix(CHANGE.sub(r"\1", case), RULE) == CHANGE.sub(r"\2", case)
