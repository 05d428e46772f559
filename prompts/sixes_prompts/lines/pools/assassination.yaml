# {me} is the assassin, by blade or by poison.
assassination.flat:
  - >-
    {me} is perfectly placed, and remains so for an hour, while {you} is somewhere else.
  - >-
    Just as {me} is ready, {bystander} stops to ask the way.
  - >-
    {me} makes {me.his} move at the very moment that {you} bends to look at a beetle.
  - >-
    Something creaks under {me}, who has to spend some time being part of {prop}.
  - >-
    {me} has allowed for everything except that {you} might change {you.his} mind about supper.
  - >-
    A sneeze begins to gather in {me}, and all other business has to wait.
  - >-
    {me} stalks a figure with great skill for some distance before it turns out to be {bystander}.

assassination.weak:
  - >-
    {me} brushes past {you} with an apology. A little later {you} notices not feeling quite well.
  - >-
    {me} gets as near as {prop}, and some of the work can be done from there.
  - >-
    It is only a touch that {me} manages, and {you} blames a gnat.
  - >-
    {me} learns one more of {you}'s habits, and makes it a slightly unhealthy one.
  - >-
    Hurried at the last moment, {me} does a part of what was intended.
  - >-
    {me} comes and goes like a draught, and leaves {you} a little paler.
  - >-
    {me} makes a small beginning. {you} frowns, and puts it down to the fish.

assassination.strong:
  - >-
    {me} is beside {you} for the space of one breath, and does not waste any of it.
  - >-
    Nobody sees {me} do anything, but {you} has suddenly to take hold of {prop}.
  - >-
    {me} picks the one moment when everybody is looking at {bystander}, and strikes deep.
  - >-
    All {me}'s waiting is repaid at once. The colour leaves {you} like a tenant owing rent.
  - >-
    {me} finds the gap in {you}'s precautions, and it is just where the precautions are thickest.
  - >-
    "Allow me," murmurs {me}, and {you} has said thank you before feeling the effect.
  - >-
    {me} works quickly and tidily, and {you}'s next step is a good deal shorter than the last.

assassination.finish:
  - >-
    {me} waits until {you} feels safe at last, that being the proper time.
  - >-
    There is one thing left to do, and {me} does it as quietly as snuffing a candle.
  - >-
    {me} steps out from behind {prop}, attends to {you}, and steps back.
  - >-
    "Nothing personal," says {me}, close to {you}'s ear, and completes the commission.
  - >-
    {me} passes {you} one last time, at an ordinary walk, and does not look back.
  - >-
    The moment comes that {me} has been arranging all along, and it is punctual.
  - >-
    {me} makes a movement so small that {bystander}, looking straight at it, will have nothing to
    tell.

# {me} is the target.
assassination.end.dead:
  - >-
    {me} sits down as if to remember something, and is dead before it comes.
  - >-
    It is some time before {bystander} notices that {me} has died, and by then {you} is not there to
    ask.
  - >-
    {me} begins a remark, and leaves it, with everything else, to {me.his} heirs.
  - >-
    With a small sigh, as at a bill, {me} slips to {ground} and dies.
  - >-
    {me} is dead, quietly and on the date agreed. {you} allows {you.himself} no expression at all.

# {me} is the assassin.
assassination.end.beaten:
  - >-
    {me} stands in plain view with no tricks left, and {you} is offensively alive.
  - >-
    "I can explain," says {me}, and finds on trying that this is not so.
  - >-
    {me} has spent every resource of the profession, and {you} may well live to be ninety.
  - >-
    The attempt is over. {me} leans on {prop}, exhausted, and thinks about the fee as one thinks of
    a dead friend.
  - >-
    {me} has failed, and has done it in front of {bystander}, who has a good memory for faces.

# {me} is the target, who gets clean away.
assassination.end.escaped:
  - >-
    {me} does not stop to ask questions, and is gone by a way that {you} did not know was there.
  - >-
    When the moment comes, {me} is not in it. {you} is left alone with {prop}.
  - >-
    {me} takes fright, takes to {me.his} heels, and will not sleep twice in one bed for a year.
  - >-
    Between one glance and the next, {bystander} gets in the way, and {me} is clean gone.
  - >-
    {me} leaves abruptly, whole enough to run, and all {you}'s careful study is now of historical
    interest.
