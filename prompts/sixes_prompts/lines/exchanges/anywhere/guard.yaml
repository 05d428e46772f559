over: whether {pc} stays a prisoner
stands:
  - >-
    "No," says {npc}, getting squarely in the way. "I was given one prisoner, and when they ask me, I am going to
    have one prisoner."
  - >-
    "You are not where I left you," says {npc}. "Go back and be there, and we need neither of us say any more
    about it."
  - >-
    "There is in, and there is out," says {npc}, "and you are in. I am what makes the difference."
power:
  - open: >-
      {pc} has no more to say about being a prisoner. {pc} puts {pc.his} head down and goes for the middle of
      {npc}, meaning to come out on the other side.
    answer:
      weak: >-
        "Here," says {npc}, with what breath is left. "That is not allowed. Prisoners are to walk."
      strong: >-
        {npc} takes it on a braced hip, and does not shift. "They all try the middle," says {npc}. "I have had it
        a long time."
    press:
      weak: >-
        {pc} keeps shoving, and {pc.his} feet go on escaping for some time without the rest.
      strong: >-
        {pc} gets a shoulder under {npc}'s ribs and drives. For a yard or so the guard is leaving along with the
        prisoner.
    counter:
      weak: >-
        "You are still in custody," gasps {npc}, holding on by one ear and a fold of something. "This is custody."
      strong: >-
        {npc} leans {npc.his} whole weight on the back of {pc}'s neck. "Push away. I am on until morning, and it
        is nice to have something to rest on."
    clinch: >-
      {pc} draws back one step and comes again with everything. {npc} folds in the middle like a letter, and sits
      down a good way off.
    yield: >-
      {npc} tries to shout that the prisoner is loose, and has wind only for the first word. One hand waves, to
      show that the post is vacant.
    rebuff: >-
      {npc} turns aside at the right moment, takes {pc} by the scruff in passing, and swings {pc.him} round. The
      charge continues, inwards.
    fail: >-
      {pc} arrives at great speed at the place where prisoners are kept, and decides, lying there, to stay a
      little.
  - open: >-
      "One of us is going to be kept here," says {pc}, seizing {npc} by both elbows, "and I have had my turn."
      {pc} starts hauling the guard round to the prisoner's side.
    answer:
      weak: >-
        "I cannot go there," says {npc}, skidding a little. "I have not done anything. It has not even been
        swept."
      strong: >-
        {npc} clamps on to {pc}'s elbows in return, and hauls the same way round. They go through a full circle,
        and the prisoner is the prisoner again.
    press:
      weak: >-
        {pc} tugs, and the two of them revolve slowly, like a couple at a wedding who have not been introduced.
      strong: >-
        {pc} digs in both heels and swings. {npc} is dragged halfway round, and gets a first sight of the place as
        it looks to the guests.
    counter:
      weak: >-
        "I shall report this," says {npc}, feet scrabbling, "to whoever is on duty," and remembers who that is.
      strong: >-
        {npc} stamps down on {pc}'s foot, and stands on it. "Now go round," says {npc}. "I have done this dance
        with sailors."
    clinch: >-
      {pc} leans back, whirls {npc} clean off the ground, and lets go at the proper moment. The guard lands just
      where a prisoner ought to be.
    yield: >-
      {npc} gets halfway up, finds that everything is still going round, and lies down again. "Nobody is to
      leave," says {npc}, to nobody in particular.
    rebuff: >-
      {npc} spreads both elbows and breaks the hold like a biscuit, then lifts {pc} by the arms and sets {pc.him}
      back on the proper side. "Guard," says {npc}, pointing. "Prisoner."
    fail: >-
      {pc} would like to dispute it, but cannot at present raise either arm to point. The arrangement stands.
  - open: >-
      {pc} springs at {npc}, and drags the guard's own collar up over the guard's head. Nobody can keep an eye on
      a prisoner from in there.
    answer:
      weak: >-
        "I can still see you," says {npc}, muffled, and arrests a piece of the air some way to the left.
      strong: >-
        {npc} does not trouble about seeing, and closes one hand round {pc}'s wrist. "I do most of this job in the
        dark."
    press:
      weak: >-
        {pc} tries to hold the bundle shut with one hand and push it over with the other, and gets a finger bitten
        through the cloth.
      strong: >-
        {pc} twists the cloth tight like the neck of a pudding, and runs the whole parcel backwards. "Visiting is
        over," says {pc}.
    counter:
      weak: >-
        "Stay where you are," says the bundle, turning round and round, "and tell me where that is."
      strong: >-
        A seam gives, and one of {npc}'s eyes appears at the hole, very close. "There you are," says {npc}, and
        gets an arm round {pc}'s neck.
    clinch: >-
      {pc} hauls the rest of the garment after the collar, so that the arms go up with it, and tips {npc} over
      with one good shove.
    yield: >-
      {npc} rolls a little way and stops. "I have not seen anything," says a voice from inside, "and I am not
      coming out until it has finished happening."
    rebuff: >-
      {npc} simply walks forward, blind, with both arms out, and goes on walking until {pc} has been swept back
      into captivity like crumbs.
    fail: >-
      {pc} lets go, for want of room to do anything else. {npc}'s head comes out again, counts the prisoner, and
      makes it one.
guile:
  - open: >-
      "There you are at last," says {pc} crossly. "I am your relief. I have been waiting in there for hours, and
      was beginning to be taken for a prisoner. You can go off now."
    answer:
      weak: >-
        "Nobody told me about a relief," says {npc}. "I have never had one. Is it usual for them to look so like
        the prisoner?"
      strong: >-
        "Are you?" says {npc}. "Then where is the prisoner? I only ask because I should have to hand one over."
    press:
      weak: >-
        "That is all being seen to," says {pc}, "by the, by head office. There was a note. I expect that it has
        been eaten."
      strong: >-
        "The prisoner is asleep, and I will answer for it," says {pc}. "Look at the state of you. When did they
        last give you an evening?"
    counter:
      weak: >-
        "I did have half a day off, the winter before last," says {npc}. "I did not know what to do with it. I
        came here."
      strong: >-
        "A relief would know the word," says {npc}, "and would have brought a sandwich. Nobody comes on for a
        whole night without a sandwich."
    clinch: >-
      {pc} takes up the guard's position, with the guard's own slump. "Stay if you like. But it is my watch now,
      so you will be doing it for nothing."
    yield: >-
      "For nothing?" says {npc}, and steps away from the post as if it were hot. "Watch that one, then. That one
      is sly."
    rebuff: >-
      "If you are the relief, so much the better," says {npc}. "The relief's post is in there, where the prisoner
      sits, keeping the place warm. I stay out here and see that you are not disturbed."
    fail: >-
      {pc} can think of no objection that a real relief would make, and goes back on duty. It is very like being a
      prisoner.
  - open: >-
      "Never mind me," says {pc}, "I only came to tell you about the other one. The other prisoner, who went past
      you just now. I thought that you would want to know."
    answer:
      weak: >-
        "There is no other one," says {npc}, and counts {pc} again, to be safe. "Is there? What did he look like?"
      strong: >-
        "I was given one," says {npc}, "and I am looking at one. If there was another, he was not mine, and good
        luck to him."
    press:
      weak: >-
        "He is sort of medium," says {pc}. "With a beard, or just after one. He is very quiet, which is why you
        have never fed him."
      strong: >-
        "He was down on the back of the sheet," says {pc}. "You did turn it over? He is the important one. I am
        only here to keep him company."
    counter:
      weak: >-
        "I did think that the bread was going rather fast," says {npc}, with a glance over one shoulder.
      strong: >-
        "If he has gone, you are all that I have left," says {npc}, moving closer, "and I had better take very
        great care of you."
    clinch: >-
      "There he goes!" cries {pc}, pointing. "Oh, and he is doing your walk. Run, and I will stay here and guard
      myself."
    yield: >-
      "Do not move from that spot," says {npc}, and pounds away, calling on the other one to stop. It should be a
      long chase.
    rebuff: >-
      "Wait, I know the one you mean," says {npc}, not turning round. "He gets out whenever I have somebody new.
      Every one of you has seen him, and I have never had the pleasure."
    fail: >-
      {pc} has a finger out, ready to point, and uses it to scratch an ear. The other one, at least, has got clean
      away.
  - open: >-
      "Do not let me out, whatever you do," says {pc}. "I went to great trouble to be put in here. They are coming
      for me tonight, and they always start with the guard."
    answer:
      weak: >-
        "Who are?" says {npc}. "I mean, get back. Start how?"
      strong: >-
        "That suits us both, then," says {npc}. "You want to be in and I want you in. I wonder what you were doing
        on the way out."
    press:
      weak: >-
        "I was looking to see if they had come," says {pc}. "The, ah, Brethren. The Dreadful Brethren. There are
        either six or forty."
      strong: >-
        "I wanted a look at you, so that I can tell your family," says {pc}. "The last guard was about your build.
        They were able to use the same box for him and his stool."
    counter:
      weak: >-
        "I am not paid for that sort of thing," says {npc}. "I am paid for people going out. Nothing was said
        about people coming in."
      strong: >-
        "Then I shall keep you in front of me," says {npc}, "and they can start where they like."
    clinch: >-
      {pc} stiffens, and holds up a finger. "That is their cough. Stand just there, would you, and spread yourself
      out. You need only last a minute or so."
    yield: >-
      "Guard yourself," says {npc}, already some way off and walking on the sides of {npc.his} feet. "If they ask,
      there never was anybody on tonight."
    rebuff: >-
      "You poor soul," says {npc}. "To be hunted like that. You shall go right to the back, and I shall not take
      my eyes off you for an instant."
    fail: >-
      {pc} says that there is no need to go to any trouble, but {npc} will not hear of it. {pc} has never been so
      safe.
allure:
  - open: >-
      {pc} gives up all appearance of escaping, and looks at {npc} with concern. "You are in here as much as I am,
      and you did not even do anything. When did you last sit down?"
    answer:
      weak: >-
        "I am not to talk to prisoners," says {npc}. "Tuesday. It is the left foot, mostly."
      strong: >-
        "They all worry about my feet," says {npc}, "at just about the spot where you are standing. It must be
        something in the air."
    press:
      weak: >-
        "I really do worry about your feet," says {pc}. "I have thought of little else. They are such, there are
        so evidently two of them."
      strong: >-
        "I hear you, you know, going up and down all night," says {pc}. "It is a comfort. I have often wished that
        there were somebody to do the same for you."
    counter:
      weak: >-
        "Nobody thinks of it from this side," says {npc}, and sniffs. "Get back in, though. In a minute."
      strong: >-
        "You have a kind heart," says {npc}, "and I get so little of that. You can see why I should hate to lose
        you."
    clinch: >-
      {pc} smiles at the guard as at a very old friend. "Go and put your feet up, somewhere out of sight of me.
      You have been on duty long enough, and I shall think no less of you."
    yield: >-
      "Five minutes, then," says {npc}, limping off, and turns to add, rather shyly, that five minutes is
      sometimes as much as an hour.
    rebuff: >-
      "It is time that I did sit down," says {npc}, and does so, exactly in the way, with a long sigh. "That is
      much better. I could stay here for days."
    fail: >-
      {pc} is thanked several times, and has not the face to ask for anything further. The prisoner is kept as
      before, but by a rested guard.
  - open: >-
      {pc} comes forward with both hands out. "I could not leave without saying goodbye. I have been kept so
      beautifully, and I wanted you to hear it from me."
    answer:
      weak: >-
        "Well, one tries," says {npc}, and has shaken one of the hands before thinking. "What do you mean, leave?"
      strong: >-
        "That is handsome," says {npc}, "and there is no hurry for it. You can tell me again at the end of your
        time, when you have had more to judge by."
    press:
      weak: >-
        "It has all been lovely," says {pc}. "The, well, the damp. The way that the meals were spaced out."
      strong: >-
        "Anybody can lock a person up," says {pc}, "but you made me feel that I should be missed. I shall tell
        everyone I meet to be arrested here."
    counter:
      weak: >-
        "Most of them only scratch something rude," says {npc}. "I do not suppose that you would put it in
        writing? Before you go back in, I mean."
      strong: >-
        "If you have been so happy," says {npc}, "I should be a brute to turn you out into the world. It is not
        nearly so well run."
    clinch: >-
      {pc} presses the guard's hand, with shining eyes. "Do not see me off. I could not bear it. Just turn your
      back, and let me remember you like that."
    yield: >-
      {npc} turns round, and stands with shoulders heaving. "Wrap up warm," says {npc} thickly, and makes so much
      noise with a handkerchief as to hear nothing at all.
    rebuff: >-
      {npc} takes both the hands, much touched, and does not give them back. "I am no good at goodbyes," says
      {npc}. "So we will not have one."
    fail: >-
      {pc} is walked back, hand in hand, like a guest who has been talked into another night. It would be ill-bred
      to struggle.
  - open: >-
      "It is a long watch for both of us," says {pc} gently, and begins to sing: an old, slow song about home, of
      the kind that makes it hard to go on keeping anybody anywhere.
    answer:
      weak: >-
        "No singing," says {npc}. "Not that one, anyhow. My mother had that one."
      strong: >-
        {npc} listens with folded arms. "I have had that from a forger, two bigamists and a bishop. The bishop
        took the high note."
    press:
      weak: >-
        {pc} goes for the high part, and gets near enough to it to be recognised. There is a verse about a lamb,
        or possibly a lamp.
      strong: >-
        {pc} lets it sink almost to a whisper for the verse where the light is still left in the window, and sings
        it as if it had been written about {npc}.
    counter:
      weak: >-
        "It is only the dust," says {npc}, blinking hard at the prisoner, of whom there now seem to be several.
      strong: >-
        "Very nice," says {npc}. "My home was a good deal worse than this, and I took the job to get away from it.
        Do you know any about staying put?"
    clinch: >-
      {pc} comes to the last verse, where the old people have stopped asking the carrier for letters, and sings it
      very simply, with a hand on the guard's arm.
    yield: >-
      "I have not written since the spring," says {npc}, and blunders off to do it at once. The prisoner is asked
      to excuse the guard, and does.
    rebuff: >-
      {npc} joins in, with a voice of unexpected beauty, and knows a further verse, about how the best home is
      wherever one is looked after and counted every night.
    fail: >-
      {pc} is quite overcome, and has to be helped back into captivity and patted. It does seem, for the moment,
      the only place that has ever cared.
