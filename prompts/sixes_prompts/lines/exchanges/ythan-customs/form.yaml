over: a blank Form Twelve
stands:
  - >-
    "Form Twelve is not issued to the public," says Wick, with her elbow on the pile. "If the public goes on
    asking, that is an enquiry, and there is a charge for those."
  - >-
    "Everybody wants a blank Twelve," says Wick, not looking up from her sums. "I have forty, I am meant to have
    forty, and I intend to go on having forty."
craft:
  - open: >-
      {pc} leans over Wick's counter and admires the Form Twelve as a piece of drafting: the margins, the passive
      voice. It would be a privilege to have a blank one to study.
    answer:
      weak: >-
        "It's only an Eleven with a bit taken out," says Wick. But she turns the top one a little, so that the
        light falls on the watermark.
      strong: >-
        "People who admire it generally want to wave it at somebody," says Wick. "If you know so much, tell me
        what makes it better than an Eleven."
    press:
      weak: >-
        {pc} says that it is clearly a step on from the Eleven, while stopping well short of the Thirteen.
      strong: >-
        "It has no space for a date," says {pc}. "Every other form goes stale. Whoever left that out was the best
        mind in the service."
    counter:
      weak: >-
        Wick says that she has often thought about that side of it herself, and that there is nobody here that one
        can say it to.
      strong: >-
        "Anyone might get that far from across the counter," says Wick. "They are numbered, and I have to account
        for the numbers. Admire your way round that."
    clinch: >-
      {pc} sights along the edge of the pile. "One of these was cut a hair crooked. That makes it spoiled stock,
      and spoiled stock is written off, not issued. I expect you had noticed."
    yield: >-
      "Three years," says Wick, "and you are the first who has." She glances along the post, to see who is
      watching.
    rebuff: >-
      "That is the blotter you are admiring now," says Wick. "The Twelves are these. Now, was there something that
      you wished to enquire about? I ask for a reason."
    fail: >-
      {pc} says that it is a very fine blotter, and asks, with no more art at all, how one does get a blank form.
  - open: >-
      {pc} offers Wick a way of ruling her ledger that would save an hour a day, and would like a blank Form
      Twelve to demonstrate on, and afterwards to keep.
    answer:
      weak: >-
        "What would I do with an hour, here?" says Wick. All the same, she has moved the inkwell to make room.
      strong: >-
        "I do the day's ledger in ten minutes," says Wick. "The rest is looking as though I hadn't. Show me
        something that would get noticed at headquarters."
    press:
      weak: >-
        {pc} sketches a system of columns in which everything is carried forward, and runs out of counter before
        it has arrived anywhere.
      strong: >-
        {pc} shows her how to enter each wagon once as arriving and once as no longer expected. The post's traffic
        doubles on the spot, and so does its claim to a roof.
    counter:
      weak: >-
        Wick says that it would never be allowed, and copies it on to her cuff in case it should be.
      strong: >-
        "I tried that in my first year," says Wick. "They sent a man to look into it, and now I do his arithmetic
        as well."
    clinch: >-
      {pc} rules one last column, headed Forms Consumed in Recording the Consumption of Forms. Any blank that
      leaves the pile now accounts for itself, and the page balances.
    yield: >-
      Wick adds it downwards and then across. "That is indecent," she says, with respect, and lifts her elbow off
      the forms.
    rebuff: >-
      Wick runs an eye down the method. "You have carried a one that isn't there. In a month the Republic would
      owe money to the geese. You are not doing that to a Twelve."
    fail: >-
      {pc} hunts for the error, finds it sitting in the first line, and hands back the ruler.
guile:
  - open: >-
      {pc} mentions, as if reluctantly, having been sent from headquarters to collect one blank Form Twelve from
      every post. There has been a misprint, and it is being kept quiet.
    answer:
      weak: >-
        "Nobody told me," says Wick. "Nobody ever does." She steals a look at the top form, and asks whereabouts
        it is.
      strong: >-
        Wick writes that down, word for word, and blots it. "I have read that form every day for three years," she
        says. "Which line?"
    press:
      weak: >-
        {pc} says that the misprint is towards the middle, and is of a kind that looks correct.
      strong: >-
        "If I pointed it out, you would have known of it," says {pc}, "and the officers who knew of it are not
        being considered for the indoor posts."
    counter:
      weak: >-
        Wick says quickly that she has never read the thing at all closely, and would like that mentioned.
      strong: >-
        "Headquarters sends a letter before it sends a person," says Wick, "and then a letter to say that the
        person has been sent. I have had neither."
    clinch: >-
      {pc} shrugs, and makes to go. "It is all one to me. I am to list the officers who were quick about it, and I
      can just as well put down Osk."
    yield: >-
      "It is spelt with a W," says Wick. She is already running her thumb down the side of the pile.
    rebuff: >-
      "Then you will be from the Stationery Office," says Wick, and waits for the nod. "Which was abolished in the
      spring. I have that in writing now. Would you care to sign it?"
    fail: >-
      {pc} declines to sign, and says that it was really more in the nature of a general question about forms.
  - open: >-
      {pc} tells Wick that she issued {pc.him} a Form Twelve not ten minutes ago, and that it blew into the river.
      A blank replacement will do, and no more need be said.
    answer:
      weak: >-
        "Did I? There's no counterfoil," says Wick. But it has been the sort of morning on which she might have
        done anything without noticing.
      strong: >-
        "Ten minutes ago you were abroad," says Wick. "I watched you arrive. And if I had issued one, there would
        be a counterfoil."
    press:
      weak: >-
        {pc} explains that it was a very strong gust, and took the evidence along with it, and possibly some of
        her recollection.
      strong: >-
        "That is what worries me," says {pc}, low. "A Twelve gone out, and nothing in the book. I should hate it
        to be found downstream, with your post's number on it."
    counter:
      weak: >-
        Wick looks at the river, and then at her book, and asks roughly where it went in.
      strong: >-
        Wick licks a finger and holds it up. "The wind is off the river," she says. "Anything that blew away this
        morning is in that hedge. Shall we go and look?"
    clinch: >-
      "By all means hold an enquiry," says {pc}. "But a Twelve says that I have been dealt with, so you could not
      question me. You could only question yourself, and it goes on your record."
    yield: >-
      Wick tries it from both ends, and it holds. "It would be less writing if you had never lost it," she admits.
    rebuff: >-
      Wick counts the pile with her thumbnail, in about a second. "Forty, as at dawn. So if you have had one, it
      was forged. Do you want to have had one?"
    fail: >-
      {pc} thinks it over, and remembers that what blew into the river was a hat.
