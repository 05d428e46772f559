over: crossing the bridge uneaten
stands:
  - >-
    "Nobody crosses," says Old Gullet. "Not till I've had breakfast. Turn you upside down first, and shake out the
    hard bits."
  - >-
    Old Gullet holds the scrap of paper at arm's length, and then looks round it at {pc}. "That's you," he says.
    "You're to be stopped. Stopped and shook."
guile:
  - open: >-
      {pc} warns Old Gullet that the person in his drawing is dead, has been for five months, and ought to be let
      across the bridge before the weather turns any warmer.
    answer:
      weak: >-
        "Don't look dead," says Old Gullet. He sniffs, cautiously. "How long did you say?"
      strong: >-
        "Dead ones lie down," says Old Gullet. "I've made enough to know. You're walking about."
    press:
      weak: >-
        "It comes and goes," says {pc}, and lets {pc.his} tongue hang out for a moment, to show him.
      strong: >-
        "I am on my way to be buried, and late for it," says {pc}. "A notary has certified me. Have you ever eaten
        anything that a notary has had to certify?"
    counter:
      weak: >-
        "Had a badger once that was on the turn," says Old Gullet, and lays a hand on his stomach. "Saw it again
        all week."
      strong: >-
        "Could hang you a bit longer," says Old Gullet. "Like pheasant. Give you a shake first, see what drops
        off."
    clinch: >-
      {pc} holds out an arm, obligingly. "Do try some. Only go round the soft parts, and if anything comes out and
      looks at you, put it back."
    yield: >-
      Old Gullet turns a paler green. "Not really a breakfast person," he says, and stands well over to the
      windward side of the road.
    rebuff: >-
      Old Gullet lays one finger on the deceased's chest, and waits. "Ticking," he says. "Going faster now. That's
      fresh, that is."
    fail: >-
      {pc} is still explaining that this often happens after death when a hand closes round both ankles.
  - open: >-
      {pc} asks Old Gullet whether he is sure that he has the right end of the bridge. People going to Hai are to
      be stopped at the far end; this end is for letting them on.
    answer:
      weak: >-
        "Always been this end," says Old Gullet. He looks at the other one. "They do look alike."
      strong: >-
        "Been to the far end," says Old Gullet. "When I got there, this one was the far end. Not falling for that
        again."
    press:
      weak: >-
        {pc} says that it depends which way the river is going, and draws a plan in the dust, which comes out with
        three ends.
      strong: >-
        "And how many travellers have you eaten at this end?" says {pc}. "And are you not hungry? Where do you
        suppose they have all been getting off?"
    counter:
      weak: >-
        Old Gullet thinks. Some moss falls off him. "Might be why it's been so quiet," he says.
      strong: >-
        "Could eat you here," says Old Gullet slowly, "and then go and look at the ends after. On a full stomach."
    clinch: >-
      "I will tell you what," says {pc}. "You shut your eyes and count to a thousand, and I will go over and see
      whether it is the right one, and shout."
    yield: >-
      "That's kind," says Old Gullet. He puts down the tree, covers his eyes, and gets as far as two, where he is
      likely to be for some time.
    rebuff: >-
      "Don't matter which end," says Old Gullet, after long thought. "Breakfast's at the end where you are."
    fail: >-
      It is the only sound piece of reasoning that he has ever done, and {pc} is given no time to find the flaw in
      it.
pride:
  - open: >-
      {pc} walks straight up to Old Gullet and tells him that he is obstructing the king's bridge, and will stand
      aside at once, and put down that tree.
    answer:
      weak: >-
        "It's my tree," says Old Gullet. He holds it behind his back, however, where a good deal of it still shows.
        "Who says?"
      strong: >-
        "King's never been," says Old Gullet. "I been here since it was stepping stones. Who are you, telling me?"
    press:
      weak: >-
        "I am a householder," says {pc}. "At least, there is some question about it. But I am not to be trifled
        with."
      strong: >-
        "I am not in the habit of introducing myself to the landscape," says {pc}. "And stand up straight when you
        are spoken to. You have a fern in your ear."
    counter:
      weak: >-
        Old Gullet shuffles, and the bridge shakes. "Only wanted my breakfast," he mumbles. "No call to take a
        tone."
      strong: >-
        "Had one with a voice like that before," says Old Gullet. "Bishop. Went on giving orders all the way down."
    clinch: >-
      "I shall count three," says {pc}, in a voice that every creature remembers from its mother. "I shall not say
      what happens then. One."
    yield: >-
      Old Gullet has never found out what comes after two, and does not care to learn like this. He backs into the
      ditch and does his best to be a boulder.
    rebuff: >-
      Old Gullet bends down and says "No." It lasts for some time, smells of sheep, and takes the leaves off a bush
      behind.
    fail: >-
      {pc} begins on a crushing reply, but it is hard to keep up the manner while being picked up by one leg.
  - open: >-
      {pc} declines to be eaten by anybody in that state, and orders Old Gullet off the bridge until he has washed,
      and learned how a traveller of quality is received.
    answer:
      weak: >-
        "Got rained on Sunday," says Old Gullet defensively, and rubs at the moss with his thumb.
      strong: >-
        "Never had complaints," says Old Gullet. "Not after. Food don't get a say in who has it."
    press:
      weak: >-
        {pc} says that it is the principle of the thing, and that there ought at least to be a plate. This sounds
        too much like agreeing.
      strong: >-
        "Look at those nails," says {pc}. "Is that mutton? You propose to touch me with a hand that has been in a
        sheep?"
    counter:
      weak: >-
        Old Gullet looks at his hands, and then for somewhere to put them. "Could use a leaf," he says.
      strong: >-
        "Had a sheep that was particular," says Old Gullet. "You'll be in with him in a minute. Can talk it over."
    clinch: >-
      {pc} points to the river, and keeps pointing, with an arm like a signpost and a face that has never been
      disobeyed. "And behind the ears."
    yield: >-
      Old Gullet trails down the bank, dragging his tree. "You'll wait?" he says. Receiving only a look, he begins
      on his neck.
    rebuff: >-
      "Been thinking about that washing," says Old Gullet. "It's right. Ought to wash it first. Don't know where
      it's been." He is looking at his breakfast.
    fail: >-
      {pc} says sharply that this is not what was meant, and says the rest of it upside down.
combat:
  - open: >-
      The tree comes down where {pc} was standing. {pc}, who means to cross this bridge on the outside of the
      troll, runs in under it and strikes at a knee.
    answer:
      weak: >-
        Old Gullet swings again, at the place where the knee was hurt, and hits the knee. "Keep still," he
        complains.
      strong: >-
        Old Gullet sweeps the tree along the road like a broom. It takes away a yard of parapet, and very nearly
        the breakfast.
    press:
      weak: >-
        {pc} lands a blow on his north side, where it sinks into the moss and disturbs a beetle.
      strong: >-
        {pc} dodges round behind him, and gets in three good blows while he is turning, and another when he has
        turned too far.
    counter:
      weak: >-
        "Which one of you is it?" pants Old Gullet, revolving. He makes a grab, and comes up with a milestone.
      strong: >-
        Old Gullet stops chasing, backs on to the bridge and fills it from wall to wall. "Got to come this way," he
        says, and jabs with the roots.
    clinch: >-
      {pc} waits until the tree is at the very top of its swing, and then drives in under the ribs with everything,
      so that troll and timber go over backwards together.
    yield: >-
      Old Gullet lies across the ditch, looking at the sky. "Gone off the idea," he says. "Too much running about
      in it."
    rebuff: >-
      Old Gullet misses with the trunk, and on the way back, without particularly meaning to, connects with all the
      branches.
    fail: >-
      {pc} has no more fight left, and is gathered up by the heels and shaken like a rug, out over the parapet.
  - open: >-
      As Old Gullet lumbers forward, {pc} springs on to the parapet, where the way across is narrow but has no
      troll on it, and aims a blow at his nose.
    answer:
      weak: >-
        "Ow," says Old Gullet, some time afterwards, and pats along the wall with his free hand, like a man looking
        for his spectacles.
      strong: >-
        Old Gullet thumps the parapet with his tree, and the whole row of coping stones jumps, with everything that
        is standing on them.
    press:
      weak: >-
        {pc} hops from stone to stone, arms whirling, and delivers a kick that would have been severe if it had
        arrived.
      strong: >-
        {pc} stamps on the troll's fingers, one after another, like somebody going upstairs, and gains three yards
        towards the other bank.
    counter:
      weak: >-
        Old Gullet grabs, barks his knuckles on the wall, and puts them in his mouth. They are the first thing that
        he has had today, and he is distracted.
      strong: >-
        Old Gullet lays the tree across the wall ahead, and begins to slide it back. "Like peas off a knife," he
        says, and opens wide.
    clinch: >-
      {pc} leaps from the wall with both feet foremost, and lands between the troll's eyes with a noise like a
      quarry.
    yield: >-
      Old Gullet sits down by stages. "Wasn't you in the picture after all," he says thickly. "Somebody smaller.
      You go on."
    rebuff: >-
      Old Gullet gives up aiming and simply falls against the parapet. There is a great deal of him, and nowhere
      else on it to be.
    fail: >-
      {pc} is peeled off the stonework, rattled beside one ear like a money box, and held with less and less
      attention.
