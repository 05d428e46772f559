# A conflict settled off-screen: `opening`, the winner's `ploy` in the attribute, and the loser's `yielding`.
# It is over, so it is told in the past tense. Either side may be several people, so neither takes "was" or a pronoun.
# The matter may be any phrase, so it stands only after a colon. Nobody dies, and nothing is handed over.
opening:
  any: |
    While you were elsewhere, {winner} and {loser} had it out, and the matter was this: {subject}.
    Word comes that {loser} and {winner} have settled their difference: {subject}.
    It took {winner} and {loser} most of an afternoon to dispose of one item: {subject}.
    Accounts vary of what passed between {loser} and {winner}, but not of the cause: {subject}.
    A small crowd saw {winner} and {loser} come to the point at last: {subject}.
    You have it from a servant that {loser} and {winner} met on the old business: {subject}.
    There was one thing outstanding between {winner} and {loser}: {subject}.
    It began civilly enough between {loser} and {winner}, until somebody raised the real question: {subject}.
    The neighbours can tell you exactly what set {winner} against {loser}: {subject}.
    By the time you hear of it, {loser} and {winner} have finished with the whole affair: {subject}.
    Bets were taken when {winner} and {loser} met, for everyone knew the issue: {subject}.
    {loser} went looking for {winner}, with one thing in mind: {subject}.
    {winner} and {loser} missed dinner over it: {subject}.
    A carter who could not get past heard {loser} and {winner} go through it all: {subject}.
    It had been coming for some time between {winner} and {loser}, and it came yesterday: {subject}.
    Friends had tried to keep {loser} and {winner} apart, and off one topic: {subject}.
    {winner} and {loser} met by chance, and neither could leave it alone: {subject}.
    The watch has a short report on {loser} and {winner}, under this heading: {subject}.
    There is already a song about {winner} and {loser}, and the chorus gives the cause: {subject}.
    Before breakfast, {loser} and {winner} had dealt with the chief business of the day: {subject}.
    Nobody was meant to overhear {winner} and {loser}, so everybody knows the theme: {subject}.
ploy:
  power: |
    {winner} listened to the end, and then put {loser} in the horse trough.
    {loser} struck first, and {winner} appeared to take it as permission.
    {winner} lifted {loser} on to a high shelf, and offered to discuss it from there.
    It went twice round the yard, and {winner} steered {loser} into the same pump both times.
    {winner} took hold of {loser} and waited, tightening a little at each objection.
    {loser} got behind a door, and {winner} removed it.
    {winner} straightened a horseshoe, and asked {loser} what else needed putting straight.
    A bench was broken, and {winner} had the longer half.
    {loser} knew a number of scientific holds, and {winner} fell on top of them.
    {winner} walked forward, and {loser} ran out of street.
    They agreed to settle it by arm-wrestling, and {winner} put {loser} through the table.
    {loser} charged, and {winner} opened the cellar flap.
    {winner} sat on {loser} until the conversation improved.
    {loser} landed six blows to one, but {winner} had chosen the one with care.
    {winner} rolled {loser} up in an awning, and leaned the result against a wall.
    {loser} sent for a large friend, whom {winner} sent back.
    {winner} got up once more often than {loser} did.
    {winner} carried {loser} to the end of the jetty, and paused there.
    {loser} brought a cudgel, and {winner} borrowed it.
    {winner} shook {loser} until several arguments and a spoon fell out.
  pride: |
    {winner} recited eleven generations, and invited {loser} to reply with any two.
    {loser} made a long speech, and {winner} asked a bystander whether somebody had spoken.
    {winner} remained standing until {loser} could no longer bear to be sitting down.
    {winner} laid a glove on the table, and let {loser} look at it.
    {loser} mentioned a powerful patron, whom {winner} referred to by a nursery name.
    {winner} asked {loser} to say it again, slowly, in front of everyone.
    {winner} forgave {loser}, publicly and in detail.
    It came to staring, and {winner} had been brought up among portraits.
    {loser} offered a compromise, and {winner} had a window opened.
    {winner} took the head of the table as though {loser} had been keeping it warm.
    {winner} got the name of {loser} wrong three times, differently.
    {loser} demanded an apology, and {winner} graciously accepted it.
    {winner} named a time and a field, and asked whether {loser} had anyone to notify.
    {winner} recalled what the family of {loser} had been doing at the famous battle, which was selling pies.
    {loser} shouted, and {winner} waited as one waits for a cart to pass.
    {winner} walked straight at the place where {loser} stood, and found it vacant on arrival.
    {winner} gave a word of honour, and asked what {loser} had to put beside it.
    {loser} held out a hand, and {winner} hung a cloak on it.
    {winner} declined to dispute with {loser} until they had been introduced, and then declined the introduction.
    {winner} said "Indeed," and {loser} never really recovered.
  allure: |
    {winner} seemed so pleased to see {loser} that it became impossible to begin.
    {winner} asked {loser} for advice, and listened to it with shining attention.
    {loser} had prepared some hard words, and {winner} admired them.
    Within ten minutes {winner} had the friends of {loser} asking why anyone should be so unkind.
    {winner} remembered a birthday that {loser} had thought forgotten by all.
    {winner} made {loser} laugh, and there was no getting back from that.
    {winner} proposed the health of {loser}, as a byword for generosity, and the whole room stood.
    {loser} held firm until {winner} looked disappointed.
    {winner} took {loser} for a short walk, and they came back old friends.
    {winner} sang a song from the very village where {loser} grew up.
    Even the dog that came with {loser} went and sat by {winner}.
    {winner} gave way at once, so handsomely that {loser} insisted on doing it instead.
    {winner} confided a small weakness, and {loser} hurried to protect it.
    {loser} came to dinner to refuse, and {winner} had got the mother of {loser} to come too.
    {winner} told the story with {loser} as the hero, and stopped just before the noble gesture.
    {winner} saved {loser} the seat by the fire, and the crackling.
    {loser} set out three objections, and {winner} smiled at each until it went away.
    {winner} said that nobody else would have understood, and {loser} tried hard to.
    {winner} came in late, with the light behind, and {loser} lost the thread.
    {winner} thanked {loser} beforehand, with tears.
  craft: |
    {winner} poured the wine, and {loser} woke at dusk with the discussion over.
    {loser} stood exactly where {winner} had chalked the floor, under the sandbag.
    {winner} had spent the morning with a small saw and the chair reserved for {loser}.
    {winner} uncorked something green, and had brought only one nose clip.
    {loser} stormed out, by a door that {winner} had arranged to lead back in.
    {winner} showed {loser} an ingenious pair of cuffs, and how they went on.
    {loser} drew a weapon, from which {winner} had earlier removed the pin.
    {winner} lit a short fuse, and invited {loser} to take as long as necessary.
    {loser} leaned on the table to make a point, and {winner} had glued it.
    {winner} pulled a string, and {loser} continued the argument upside down.
    {loser} trusted to a good lock, which {winner} handed back in eleven pieces.
    {winner} threw a pinch of something on the fire, and {loser} could not stop sneezing long enough to object.
    {winner} had greased the third stair, knowing that {loser} liked to make an entrance.
    {loser} gave chase, and {winner} had measured the plank for the lighter party.
    {winner} turned {loser} bright blue, and mentioned that there was a remedy.
    {winner} diverted a small stream, and {loser} held out until it reached the knee.
    {loser} cut the obvious cord, as {winner} had intended.
    {winner} set a clockwork thing walking towards {loser}, and declined to say what it did.
    {winner} took one wedge from under a stack of barrels, and showed {loser} the other.
    {loser} watched the bottle closely, but {winner} had treated the cup.
  greed: |
    {winner} began by demanding everything, and let {loser} fight back as far as the original plan.
    {loser} proposed to split the difference, and {winner} agreed four times running.
    {winner} haggled through two meals, having brought a pie, which {loser} had not.
    {winner} dangled a share in something larger, and {loser} let go to reach for it.
    Each time {loser} hesitated, {winner} put the terms up.
    {winner} walked away three times, and {loser} followed a little further on each.
    {winner} presented {loser} with a bill for the time spent arguing so far.
    {loser} appealed to common decency, and {winner} asked what it would fetch.
    {winner} found so many faults in the thing that {loser} grew ashamed of caring about it.
    {winner} shook hands on it, and kept hold until {loser} had agreed to the extras.
    {loser} wanted it very much, but {winner} wanted it as a drain wants water.
    {winner} disputed a single weight for two hours, and {loser} dared not start on the silver.
    {winner} had learned when {loser} had to catch the tide, and spoke slowly.
    {winner} brought along a rival bidder, and {loser} did not recognise the cook.
    {loser} named a final figure, and {winner} thanked everyone for so promising a start.
    {winner} did the dividing, and somehow also the choosing.
    {winner} remembered a small loan to {loser}, and had kept it well watered.
    {winner} generously waived three charges that {loser} had never heard of until then.
    {loser} gave an inch, and {winner} had a surveyor waiting.
    {winner} wept, pleaded ruin, and corrected the arithmetic of {loser} without drying an eye.
  guile: |
    {winner} argued hotly for the opposite, and {loser} would not stand for it.
    A messenger ran in with dreadful news for {loser}, and was afterwards seen being paid by {winner}.
    {winner} let {loser} steal a look at a letter written for the purpose.
    {winner} coughed a good deal, and told {loser} that it was hardly ever catching.
    {loser} demanded a neutral judge, and {winner} had one ready, in a false beard.
    {winner} said only "I know about the other thing," and {loser} supplied the rest.
    {winner} offered to toss for it, and lent {loser} the coin.
    {loser} saw through the first lie, and in the glow of that swallowed what {winner} said next.
    {winner} cited an ancient local custom, which was then about a minute old.
    {winner} kept nodding to someone on the roof, and {loser} did not like to turn round.
    {loser} read every line of the paper, but {winner} had folded it.
    {winner} warned {loser}, as a friend, of the curse.
    {winner} had the town clock put forward, and {loser} believed that the time had run out.
    {winner} appeared to be very drunk until {loser} had finished being clever.
    Three separate strangers gave {loser} the same advice, all of them cousins of {winner}.
    {winner} let slip a badge, hid it quickly, and begged {loser} to forget it.
    {winner} told the exact truth, in such a way that {loser} believed the reverse.
    {loser} checked the story with a reference, who was {winner} behind a curtain.
    {winner} congratulated {loser} on having agreed the night before, and produced witnesses.
    {winner} seemed so eager to lose that {loser} took fright at winning.
  wealth: |
    {winner} laid down one coin after another until {loser} lost the thread.
    {loser} ordered {winner} off the premises, which {winner} had bought that morning.
    {loser} sent for a lawyer, and found that {winner} had retained them all.
    {winner} stood the whole street a dinner, and {loser} could not be heard for the cheering.
    {winner} asked what {loser} made in a year, and tipped the porter that.
    {winner} offered to go on disputing it for ten years, and asked how long {loser} could manage.
    {winner} had a chest carried in by four men, and never referred to it.
    {loser} brought six supporters, who left in the livery of {winner}.
    {winner} turned out to hold the mortgage, and inquired kindly after the roof.
    {winner} lit a pipe with a note of hand that {loser} could have retired on.
    {loser} called it a matter of principle, and {winner} found the figure at the third try.
    {winner} wagered a ship on being right, and invited {loser} to match it.
    {winner} hired a band to follow {loser} about until further notice.
    {winner} began endowing a temple, and asked how {loser} would like to appear in the frieze.
    {loser} smashed a vase, and {winner} sent for another to smash.
    {winner} had bought every horse in the town, and asked how {loser} meant to get home.
    {winner} sent a steward, whose own steward was better dressed than {loser}.
    {winner} paid off the tailor, the grocer and the landlord of {loser}, and kept the receipts.
    {loser} threatened to go elsewhere, and {winner} owned that too.
    {winner} dropped a ruby, and told {loser} not to trouble, as it had been on the floor.
  wisdom: |
    {winner} asked five small questions, and {loser} heard the trap shut on the fourth.
    {loser} quoted an authority, and {winner} supplied the rest of the sentence.
    {winner} put the case for {loser} better than {loser} had, and then showed where it leaked.
    {winner} drew a diagram in spilt beer, and {loser} could find nothing wrong with it.
    {winner} told {loser} what had become of the last three people to take that line, with dates.
    {winner} agreed entirely, and asked what {loser} meant to do on the day after.
    {loser} relied on the statute, which {winner} knew to have been repealed.
    {winner} said nothing whatever, and let {loser} go on until it became obvious.
    {winner} went through the figures, and {loser} had been carrying a one that was not there.
    {winner} told a story about a heron, and halfway home {loser} understood it and came back.
    {winner} asked {loser} to define the principal term.
    {loser} said that everybody knew it, and {winner} went and asked them.
    {winner} had written down beforehand all that {loser} would say, and passed it across with the answers.
    {winner} proposed a simple trial, with a bucket, and let {loser} hold the bucket.
    {winner} showed that if {loser} had it right, then the town was under water.
    {loser} had two excellent arguments, and {winner} introduced them to each other.
    {winner} sent for the original, and {loser} had been going by the summary.
    {winner} paced out the distance, and asked {loser} to tell the story again.
    {winner} reminded {loser} of a wise remark on the point, and of who had made it last year.
    {winner} conceded every point but one, and {loser} saw too late that the rest hung from it.
yielding:
  any: |
    {loser} gave in, and would now like it known that the matter was never important.
    {loser} held out a little longer for the look of the thing, and then did not.
    In the end {loser} said "Have it your way," and {winner} did.
    {loser} gave way, and went home by the back streets.
    That finished {loser}, and the onlookers settled up.
    {loser} yielded, and afterwards thought of a very good answer on the stairs.
    {loser} conceded, and kicked a bucket that proved to be full.
    {loser} gave up, and spent the evening asking where {winner} might be found on a dark night.
    {winner} carried the day, and {loser} took to describing it as a draw.
    {loser} submitted with a fairly good grace, which has since worn off.
    {loser} looked round for support, found everybody studying the sky, and gave in.
    So {winner} won, and it would be tactful not to ask {loser} about it.
    {loser} surrendered the point, and wrote something down in a small black book.
    {loser} gave it up, and even laughed, though not until the next day.
    There {loser} let the matter drop, from some height.
    {loser} backed down, on condition that nobody should hear of it.
    {loser} knew a defeat on sight, and ordered something strong.
    {loser} capitulated, and {winner} had the sense not to smile until round the corner.
    {loser} gave way, and might now be glad to meet anyone with a grudge against {winner}.
    After that {loser} had no more to say, and said it sulkily.
    {loser} owned to being beaten, and asked {winner}, privately, about lessons.
    The victory went to {winner}, and {loser} went to bed.
    {loser} withdrew, leaving {winner} the field and a hat.
