"""Model-written sentences on both sides of `gendered-term`. Brackets mark what must warn."""

import re

import pytest

RULE = "gendered-term"

FAULTS = """
Each branch nominates a [spokesman] to deal with the press.
Local [businessmen] have objected to the parking charges.
A [cameraman] will follow the delegates around the hall.
Write to your [congressman] before the vote.
Tip the [doorman] if the bags are heavy.
The contract explains the risks in [layman's terms].
Buying direct cuts out the [middleman].
The [Chairman] shall preside at all general meetings.
The [chairman] must cast his vote last.
We are looking for an experienced [Handyman] to join the estates team.
[Salesmen] must log every visit.
The jury chooses a [foreman] before it retires.
The [binmen] come on Thursdays.
[Fishermen] need a permit for this stretch.
The hotel employs nine [chambermaids].
Ask a [waitress] for the allergen list.
The [cleaning lady] has a key to the side door.
The [dinner ladies] are on strike this week.
This oven was designed for the busy [housewife].
Please report faults to the [manageress].
Anika Sorel is a noted [authoress] of crime novels.
She began her career as a [weather girl] in Leeds.
The will must name an [executrix].
An [usherette] will show you to your seat.
The migration took about 300 [man-hours].
The lake is [man-made] and only four metres deep.
Extra [manpower] will be brought in for the harvest.
Volunteers [man] the phones from six until midnight.
A retired teacher [mans] the ticket booth.
The checkpoint will be [manned] by two officers.
We spent the weekend [manning] the stand.
Someone has to [man] reception over lunch.
The agency plans a [manned] mission to Mars.
The station is [unmanned] after eight.
It is the hardest material known to [man].
[Man] has always looked to the stars.
The exhibition traces [man's] relationship with the sea.
The policy means little to the [man in the street].
[Prehistoric man] painted these caves.
This tax falls hardest on the [common man].
Our [forefathers] cleared this land.
We need the [right man for the job].
There was only a [gentlemen's agreement] between the firms.
That cure is an [old wives' tale].
It is time to [man up] and ship the release.
You throw [like a girl].
This audit will [separate the men from the boys].
Lifting the server is a [two-man job].
The office needs a [girl Friday] for odd jobs.
[Dear Sirs], we write about your invoice.
May the [best man win].
Ask one of the [girls] in the office to book the room.
I'll have my [girl] send over the contract.
The [girls] on reception will sign you in.
We hired a new [girl] in marketing last month.
The [checkout girl] forgot to scan the milk.
The [girl] from HR phoned about your contract.
Give the form to the [girl] behind the counter.
The [sales girls] hit their target again.
Our [IT guys] will reset the password.
The role of [chairman] rotates annually.
Get one of the [girls] to type this up.
The [girls] upstairs handle the invoices.
She is a bright [girl] and will make partner by thirty.
A 28-year-old [girl] runs the lab.
Maria called a [repairman] when the drum stopped.
Acme is looking for a [salesman].
A [spokesman] for the airline declined to comment.
## Senior [Draughtsman] Wanted
"""

INNOCENT = """
Chairman Powell declined to give a date.
Ines Duarte, the chairman of the port authority, resigned on Friday.
Company spokesman Joe Li said that the plant would reopen.
A spokesman for the ministry, Tomas Reyl, confirmed the figures.
He worked as a salesman for eleven years.
She is an actress and a director.
My grandfather was a fisherman.
Okoro was elected chairman in 2019.
She is the daughter of a policeman and a teacher.
His father, a postman, died in 1984.
The board named Ruth Adler chairwoman.
I have been a fireman since I left school.
She won the award for best actress.
Postman is the tool that most of our testers use.
Foreman provisions the hosts and Puppet configures them.
George Foreman regained the title at forty-five.
Manning threw for three hundred yards.
We watched The Postman Always Rings Twice.
For All Mankind returns for a fifth season.
She complained to the Financial Ombudsman Service.
The Isle of Man has its own parliament.
See the man page for the full list of flags.
Use man to read the manual.
Type man 5 crontab for the syntax.
TLS prevents a man-in-the-middle attack.
Plug the male connector into the female socket.
They gave the old man the desk by the window.
The man the police arrested has been released.
Man arrested after crash on the ring road
The man's coat was found by the river.
His brother was best man at the wedding.
The full-back was named man of the match.
They switched to man-to-man defence after the break.
The third baseman dropped the ball.
The 24-hour race at Le Mans starts at four.
Men are more likely than women to skip check-ups.
The men's toilets are on the second floor.
Every freshman takes a writing course.
Humans manage the mandate manually.
The craftsmanship of the cabinet is superb.
Servicemen and women marched past the memorial.
Waiters and waitresses share the tips.
The lioness moved her cubs at dusk.
The ship sank on her maiden voyage.
The club teaches girls to code.
The girls in the under-12 team won the cup.
A girl in my daughter's class has chickenpox.
As a girl she wanted to be an engineer.
The programme encourages girls in engineering.
The little girl at the counter asked for a lollipop.
The Girl Guides meet on Tuesdays.
Boys and girls sit the same exam.
She takes her two girls to the office in the holidays.
The early man on the rota opens the gate.
An early man-of-war carried forty guns.
The average man in the trial weighed 84 kg, and the average woman 70 kg.
She dressed like a girl of twelve for the part.
The Chairman of the Joint Chiefs of Staff testified.
The woman and man the police questioned were released.
Her first job was as a waitress.
Chairman Powell Resigns
- Ximena Quispe Foreman
## Testing With Postman
Businessman and philanthropist Omar Haddad gave the land.
Ana Ruiz, the chairman, opened the meeting. Later the chairman left.
The chairman said he would resign.
The Spokesman-Review reported the fire.
The girl at the next desk copied my answers in the exam.
The history of man pages goes back to 1971.
It was in the library of Owen Pryce (died 1701), a Welsh clergyman and poet.
Avoid words such as chairman and manpower.
"""

FIXES = [
    ("A spokesman will brief the press.", "A spokesperson will brief the press."),
    ("Local businessmen paid for it.", "Local businesspeople paid for it."),
    ("Hire a cameraman for the day.", "Hire a camera operator for the day."),
    ("Ask an air hostess for a blanket.", "Ask a flight attendant for a blanket."),
    ("Check the salesmen's figures.", "Check the salespeople's figures."),
    ("The stewardesses' rota is full.", "The flight attendants' rota is full."),
    ("A policeman’s notebook is evidence.", "A police officer’s notebook is evidence."),
    ("Take the stewardess' seat.", "Take the flight attendant's seat."),
    ("It took 40 man-hours.", "It took 40 person-hours."),
    ("Man-hours are logged weekly.", "Person-hours are logged weekly."),
    ("Mankind's future is at stake.", "Humankind's future is at stake."),
    ("## Advice for Policemen", "## Advice for Police Officers"),
    ("## Counting Man-Hours", "## Counting Person-Hours"),
    ("## Policemen", "## Police officers"),
    ("FIREMEN ONLY", "FIREFIGHTERS ONLY"),
    ("Elect a vice-chairman too.", "Elect a vice-chair too."),
    ("The Chairman shall preside.", "The Chair shall preside."),
    ("The desk is manned all night.", "The desk is staffed all night."),
    ("A student mans the help desk.", "A student staffs the help desk."),
    ("The jury picks a foreman.", "The jury picks a foreperson."),
    ("Report to the site foreman.", "Report to the site supervisor."),
]

NEVER_FIXED = [
    "Chairman Mao wrote it.",
    "He was a fireman for thirty years.",
    "Lena Voss, our chairman, will speak.",
    "The chairman or chairwoman signs the minutes.",
    "All hands must man the lifeboats.",
    "The chairman's chair was empty.",
]


@pytest.mark.parametrize("marked", FAULTS.strip().splitlines())
def test_warns(marked, warnings):
    found = warnings(re.sub(r"[][]", "", marked), RULE)
    wanted = re.search(r"\[(.*)\]", marked)[1]
    assert len(found) == 1
    assert wanted in found[0] or found[0] in wanted


@pytest.mark.parametrize("text", INNOCENT.strip().splitlines())
def test_does_not_warn(text, warnings):
    assert warnings(text, RULE) == []


@pytest.mark.parametrize(("text", "fixed"), FIXES)
def test_fix_fits_the_sentence(text, fixed, fix):
    assert fix(text, RULE) == fixed


@pytest.mark.parametrize("text", NEVER_FIXED)
def test_fix_leaves_what_has_no_one_right_answer(text, fix):
    assert fix(text, RULE) == text


def test_a_held_title_is_info(lint):
    assert [f.severity for f in lint("He worked as a salesman.", RULE)] == ["info"]


def test_calling_for_someone_is_not_talk_of_a_word(warnings):
    assert warnings("Dr. Lee called a fireman.") == ["fireman"]
