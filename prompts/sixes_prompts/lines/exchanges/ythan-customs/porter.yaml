over: where the porters keep the key
stands:
  - >-
    "Never mind keys," says Wennet. "Everybody wants to know about the key. What you need is to hear how it
    happened, from the beginning, and it is dry work telling it."
  - >-
    "I'm not giving away the porters' business," says Wennet, "to someone who hasn't even heard my side. It was a
    Wednesday. No, I tell a lie. I'll start again."
guile:
  - open: >-
      {pc} sits down on the step and declares that Wennet's sacking is the talk of the city, and a scandal. A man
      so wronged owes the Bond nothing, least of all silence about its key.
    answer:
      weak: >-
        "Is it?" says Wennet. "What are they saying?" He looks at the dog, which has never given him any hint of
        this.
      strong: >-
        "If it's the talk of the city, you'll know what I was sacked for," says Wennet, rolling up a sleeve. "Go
        on, then. What are they saying?"
    press:
      weak: >-
        {pc} says that accounts differ, but that everyone agrees it was either too much or too little.
      strong: >-
        "They say that you were the only man in the building who did his job," says {pc}, "and that it showed up
        the rest. There is a ballad. I can't do the tune."
    counter:
      weak: >-
        Wennet's chin trembles. He asks whether the talk brings in the bit about his back.
      strong: >-
        "Then they've left out the trolley," says Wennet. "You can't understand it without the trolley. Who have
        you been getting this from?"
    clinch: >-
      {pc} lowers {pc.his} voice. "They are putting it about that you lost the key, as well. That you never even
      knew where it was kept. I told them that was a wicked lie."
    yield: >-
      "Never knew!" says Wennet, rising from the step. "Me!" {pc} adds that a man in his position has practically
      a duty to prove it.
    rebuff: >-
      "Hold on," says Wennet. "You called it a scandal before I'd got to the part where it was. You haven't been
      listening. You've just been agreeing."
    fail: >-
      {pc} swears to having followed every word, is asked the name of the foreman, and guesses wrong.
  - open: >-
      {pc} claims to be collecting evidence for a Porters' Tribunal, which is minded to clear Wennet's name. It
      needs only a few details, such as how the staff get in of a morning.
    answer:
      weak: >-
        "About time," says Wennet. "What do they want to know that for, though?" He smooths down his hair with a
        hand like a shovel.
      strong: >-
        "What has how we get in got to do with it?" says Wennet. "I was in already. That's how it happened. You'd
        better have it in order."
    press:
      weak: >-
        {pc} says that the Tribunal likes a bit of background, and takes it down with a straw, on nothing.
      strong: >-
        "The other side will say that you broke in," says {pc}. "It is their whole case. Unless we can show that
        you had lawful access, I am afraid that it looks black."
    counter:
      weak: >-
        Wennet wants it put down that he never broke a thing in his life that wasn't marked Fragile, and asks
        anxiously how it looks for him.
      strong: >-
        "Then I'll tell the Tribunal myself," says Wennet. "All of it. When do they sit? They'll want to keep the
        week clear."
    clinch: >-
      {pc} shuts an imaginary book. "A pity. I had the finding ready: that it was the fault of the shelf. But I
      cannot deliver it with the question of the key left blank."
    yield: >-
      "The shelf," breathes Wennet, to whom this has never occurred. {pc} says that it was plainly put up at a
      misleading height.
    rebuff: >-
      "If it's evidence," says Wennet, "then it's got to be the whole truth, and nothing left out, and you're not
      allowed to go. I know my rights."
    fail: >-
      {pc} tries to adjourn, but has invented no procedure for it, and makes the further mistake of interrupting.
power:
  - open: >-
      {pc} says that porters tell their secrets only to porters, and, to qualify for the one about the key, squats
      and takes hold of Doctor Ambrix's iron mortar. "Was it about this size? Watch the knees."
    answer:
      weak: >-
        "You'll never," says Wennet. "That's a two-man lift." He moves the dog, in case.
      strong: >-
        "That's not how I was holding it," says Wennet, and picks up the mortar with the pestle in it, at arm's
        length, to show how he was.
    press:
      weak: >-
        {pc} gets the mortar as high as the shins, and walks a short way with it, in the direction that it wants
        to go.
      strong: >-
        {pc} swings the mortar on to one shoulder, carries it up the step and down again, and asks him where he
        would like it.
    counter:
      weak: >-
        Wennet says that it is all very well in the open air, with no Registrar looking on. But he has stopped
        rolling his sleeve.
      strong: >-
        "Now do it up a ladder," says Wennet, "backwards, with a docket in your teeth." He does the ladder part on
        the spot, with the water butt.
    clinch: >-
      {pc} puts the mortar overhead, locks both arms, and holds it there while a cart goes by. "No one could do
      that and read a label too," says {pc}, not even panting much.
    yield: >-
      Wennet gazes up with the face of a man who has met a colleague. {pc} sets it down, and says that the blame
      lies with whoever does the labels.
    rebuff: >-
      Wennet watches, sighs, and lifts the mortar with {pc} still attached. "You're using your back," he says.
      "You've not understood the situation at all."
    fail: >-
      {pc} is put down on the step, beside the dog, with no wind left to object to what is coming.
  - open: >-
      {pc} offers Wennet a bargain: if {pc} can lift him, step and all, he will skip to the end of the story and
      say where the key is kept. {pc} takes a grip under the slab.
    answer:
      weak: >-
        "Nobody's ever carried me," says Wennet, with misgiving. "It has always been the other way about." He
        holds on to his knees.
      strong: >-
        Wennet does something that porters know, and becomes twice as heavy. "That's a dead load," he says.
        "That's what I had. Now you'll see."
    press:
      weak: >-
        {pc} strains until something twangs. One corner of the step comes up far enough to release a woodlouse.
      strong: >-
        {pc} straightens slowly, and the slab comes out of the pavement with Wennet on it, as far as the waist,
        like a pie being brought to table.
    counter:
      weak: >-
        Wennet says that it is not bad for an amateur, and that he would like it noted that he isn't helping.
      strong: >-
        "Now it shifts," says Wennet, and leans out to the left. "It shifted on me, you see. They never take that
        into account."
    clinch: >-
      {pc} gets under the weight, hoists it chest high, and turns once round, so that Wennet can see the whole
      street. Then {pc} sets him down without spilling him.
    yield: >-
      Wennet is too much moved to speak. {pc} remarks, getting back some breath, that anything can be lifted if
      only people will leave a person alone to do it.
    rebuff: >-
      Wennet plants his boots on the cobbles and bears down. The step ends an inch lower than it began. "And
      that's with me only sitting," he says. "Now, where had I got to?"
    fail: >-
      {pc} draws out eight flat fingers, and is so unwise as to admit to not remembering.
