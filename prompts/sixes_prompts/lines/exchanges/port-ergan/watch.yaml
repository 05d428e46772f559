over: the complaint to the Watch
stands:
  - >-
    "There has been a complaint," says Sergeant Tull, "and where there is a complaint there is a fine. I do not
    need to know what you did. I have a book of those."
  - >-
    Sergeant Tull turns to a fresh page. "You are the person complained of. That is an offence in itself. Pay for
    it quietly, and nothing need have happened."
power:
  - open: >-
      {pc} has no time to be fined, and says so, and walks at the gap between the sergeant and the constable with
      both elbows out.
    answer:
      weak: >-
        "Now then," says Sergeant Tull. "Now then." It has always been enough before, and she has nothing to
        follow it with but her bad hip.
      strong: >-
        Sergeant Tull does not wrestle. She merely stands on {pc}'s foot, with twenty-nine years of service, and
        starts writing.
    press:
      weak: >-
        {pc} gives the constable a shove, and he sits down so gratefully that it hardly counts, and is now in the
        way.
      strong: >-
        {pc} lifts Constable Dabb by the belt, lantern and all, and uses him to push the sergeant along.
    counter:
      weak: >-
        "Mind my back," says Sergeant Tull, retreating round the bell. "If it goes before the spring, they take it
        off the pension."
      strong: >-
        Sergeant Tull hooks one arm through the railings and the other through {pc}'s. "Obstruction," she says. "I
        am it, and you are charged with it."
    clinch: >-
      {pc} takes a collar in each hand, runs the pair of them across the square, and lets go. They carry on for
      some way, and end up among the benches.
    yield: >-
      Sergeant Tull lies looking at the stars. If this has happened, there will be an inquiry, and she feels about
      for her notebook to see that it has not.
    rebuff: >-
      Sergeant Tull steps aside, as she has been stepping aside for twenty-nine years, and leaves one boot behind.
      {pc} goes over it and rings the Tide Bell.
    fail: >-
      When the note has died away, {pc} is sitting on the cobbles, with no wish to push anybody, and the sergeant
      is licking her pencil.
  - open: >-
      {pc} picks up one of the benches set out for the sale, puts it down out of the way, and tells the Watch that
      they are next, unless they care to drop the complaint.
    answer:
      weak: >-
        "That is moving a bench," says Sergeant Tull, but she does not write it down. She is working out how much
        more it weighs than she does.
      strong: >-
        "I have been thrown by experts," says Sergeant Tull. "I go limp, and it takes four of you, and it is a
        separate charge for each yard."
    press:
      weak: >-
        {pc} takes her under the arms and heaves. She rises slightly inside the uniform, which stays where it is.
      strong: >-
        {pc} stamps once, and roars. The constable gets behind the sergeant, and the two of them are walked
        backwards in step, like a pantomime horse.
    counter:
      weak: >-
        "There is no need for pushing," says Sergeant Tull. "We are neither of us any good at it. I am asking you
        as a member of the public."
      strong: >-
        Sergeant Tull sits down on the ground and takes hold of {pc}'s leg. "I can keep this up until I retire,"
        she says.
    clinch: >-
      {pc} gets a proper grip, lifts the sergeant clean off the cobbles, and holds her out over the horse trough.
      "Now, who was it that you were looking for?"
    yield: >-
      Sergeant Tull considers the water, and her chest, and the four months that she has to go. "The light is very
      bad," she says. "Put me down and I will amend it."
    rebuff: >-
      "We were to be next, I think," says Sergeant Tull, and sits on the nearest bench, and draws the constable
      down beside her. It is {pc}'s foot that the leg of it is resting on.
    fail: >-
      {pc} tries to lift the bench again, with the Watch on it, and then asks them, quite politely, to get up.
guile:
  - open: >-
      "Thank goodness, the Watch!" says {pc}. "You will be after the person that lady complained of. I saw the
      whole thing. About my height, but with a shiftier look, and running."
    answer:
      weak: >-
        "Running," says Sergeant Tull, with dislike. "Which way?" She is hoping that it will be towards somebody
        else's parish.
      strong: >-
        "They are always about your height," says Sergeant Tull. "In twenty-nine years I have never had a witness
        who was not the image of the suspect."
    press:
      weak: >-
        "This one had a beard," says {pc}, "or was carrying one. And a limp, in both legs."
      strong: >-
        "The wretch trades on the likeness," says {pc}. "I have been fined for that face in three towns. I will
        gladly come and make a statement. It runs to ninety pages."
    counter:
      weak: >-
        "This is turning into evidence," says Sergeant Tull. "Could you make it shorter? Could you make it, say, a
        nod?"
      strong: >-
        "The lady gave your measurements," says Sergeant Tull. "To the half inch, round the shoulders. I have
        never had such a description."
    clinch: >-
      "This is a dangerous criminal, mind," says {pc}. "Whoever makes the arrest will be in court for a year, as
      chief witness, pension or no. If you really think it is me, I shall come quietly."
    yield: >-
      Sergeant Tull looks at the offered wrists as if they were a pair of adders. "No," she says. "I can see now
      that the ears are quite different."
    rebuff: >-
      "You saw the whole thing, you say, and did nothing," says Sergeant Tull. "That is the same fine, as it
      happens. You may be the witness or the suspect, just as you prefer."
    fail: >-
      {pc} says that it was really only part of the thing, from a distance, and sees her turn to a fresh page.
  - open: >-
      {pc} is eager to assist, and has a great deal to confess. "Never mind the lady's complaint. Have you room in
      that book for the bodies? I should like to start with the earliest."
    answer:
      weak: >-
        "What bodies?" says Sergeant Tull. "No. Do not answer that. I did not ask it." Her pencil has begun to
        shake.
      strong: >-
        "We get a lot of that, before a sale," says Sergeant Tull. "They think that gaol is better. It is a fine
        for wasting my time, and a fine for each body."
    press:
      weak: >-
        "There was a man in a lane," says {pc}. "And then another man. In the same lane. It was a bad lane."
      strong: >-
        "Some of them will have to be dug for," says {pc}, "and two are foreign, so there will be ambassadors.
        They always keep the arresting officer on until it is finished."
    counter:
      weak: >-
        "How long would it all take?" says Sergeant Tull faintly. "More than four months?" Behind her the
        constable has put his mittens over his ears.
      strong: >-
        "I have met eleven murderers," says Sergeant Tull, "and not one was helpful. You have the look of a person
        who has annoyed a lady."
    clinch: >-
      "It will be the greatest case this town has ever had," says {pc}, "and all yours, for years. Of course, if I
      am not the person complained of, I have no reason to go on."
    yield: >-
      "You are not," says Sergeant Tull. "You are nothing like. Stop talking. Constable, we have not met anybody."
    rebuff: >-
      "Bodies are the day shift," says Sergeant Tull. "You can tell them at eight. I only do complaints, and you
      have now been standing here some time."
    fail: >-
      {pc} offers a small arson, as being more in her line, but she has stopped listening and started adding.
wisdom:
  - open: >-
      {pc} asks to see the complaint. "It must be stamped, I suppose, like everything else in this port? I only
      wonder how that was done, these last nine days."
    answer:
      weak: >-
        "It was a verbal complaint," says Sergeant Tull. "It was stamped verbally." She does not look at the
        constable, in case he should repeat it.
      strong: >-
        "Complaints are stamped in arrears," says Sergeant Tull. "Fines are collected in advance. It was got up
        that way by somebody who had met people like you."
    press:
      weak: >-
        {pc} says that that does not sound fair, and is told that it is not that kind of procedure.
      strong: >-
        "But a fine needs a receipt, and a receipt needs the seal," says {pc}. "Money taken without one is not a
        fine. What is it called, when an officer takes it?"
    counter:
      weak: >-
        "There is a word for fining people without a stamp," Sergeant Tull admits. "It is in the pension rules,
        under Forfeiture." She has stopped turning pages.
      strong: >-
        "It need not be a fine. It can be called a deposit," says Sergeant Tull. "And knowing the law in a public
        place, after midnight, is called something too."
    clinch: >-
      "So either nothing has been lawfully complained of," says {pc}, "or you have been acting for nine days
      without authority. The Harbourmaster is just there. Shall we ask him which?"
    yield: >-
      Sergeant Tull looks at the figure in the nightshirt, and foresees forms. "There is no need to trouble him,"
      she says. "I believe I have made an error of identity."
    rebuff: >-
      Sergeant Tull looks in her hat, and there is the complaint, stamped. "One of a batch that the complainant
      had done last year," she says, "with the name left blank. She gets through a good many. She is a very
      respectable lady."
    fail: >-
      {pc} asks whether that is allowed, and then, seeing the pencil move, wishes to withdraw the question and be
      going.
  - open: >-
      "One moment," says {pc}. "By the notice on the dock, anybody without papers is flotsam. Can flotsam be
      complained of? Would you fine a plank?"
    answer:
      weak: >-
        "If it was causing a nuisance," says Sergeant Tull. "I did caution a barrel once." She turns back some
        pages, as though it might be there.
      strong: >-
        "You are sold at dawn," says Sergeant Tull. "Until then you are a person for the purpose of paying things.
        It is only for getting things that you are a plank."
    press:
      weak: >-
        "Then I am a sort of half plank," says {pc}, "and it should be half the fine," and feels that something
        has been conceded.
      strong: >-
        "The notice says that I am flotsam already," says {pc}. "And an officer who detains flotsam becomes its
        finder, and must store it at her own expense. I eat a good deal."
    counter:
      weak: >-
        "I cannot be storing flotsam, I have only the one room," says Sergeant Tull. "I have not detained you. I
        have been standing near you."
      strong: >-
        "Then I shall fine the ground you are on," says Sergeant Tull, "and you may pay on its behalf, or be moved
        along with a boathook."
    clinch: >-
      "If you fine me, you certify that I am a person," says {pc}, "which only the Harbourmaster may do. That is
      usurping an office. Do write it down; I should like a copy."
    yield: >-
      Sergeant Tull's pencil stops a hair above the paper. In twenty-nine years she has never come so near to
      making legal history, and it has turned her quite cold.
    rebuff: >-
      "A plank would not have raised the point," says Sergeant Tull. "That is the test. It was laid down in the
      case of a man who kept very quiet, and got off."
    fail: >-
      {pc} keeps very quiet, but it is too late, and then tries to leave, but that is noticed too.
