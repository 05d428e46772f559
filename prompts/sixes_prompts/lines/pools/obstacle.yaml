# The obstacle's turn, told as what it costs {you}, the escaper.
obstacle.open:
  - >-
    A first look at {obstacle} tells {you} that somebody was paid properly for once.
  - >-
    Between {you} and the rest of the world there is only the matter of {obstacle}.
  - >-
    Others have had a try at {obstacle} before {you}. The scratches stop quite soon.
  - >-
    {you} lays a hand on {obstacle} and gets a cold, well-made sort of answer.
  - >-
    Whoever made {obstacle} had someone very like {you} in mind.
  - >-
    On close acquaintance there is a good deal more to {obstacle} than {you} had been telling
    {you.himself}.
  - >-
    {you} looks for the weak point in {obstacle}, and keeps arriving at {you.himself}.
  - >-
    There is no bribing, flattering or frightening {obstacle}, so {you} is reduced to work.

obstacle.flat:
  - >-
    For once {you} gets through a whole minute with {obstacle} and loses no skin.
  - >-
    {you} snatches {you.his} fingers clear just in time, and counts the full set.
  - >-
    Footsteps approach, and {you} freezes, but it is only somebody going to bed.
  - >-
    Nothing new is heard from {obstacle}, and {you} gets {you.his} breath back.
  - >-
    {you} has learned where the bad places are on {obstacle}, and keeps off.
  - >-
    A cramp considers {you}'s left calf and thinks better of it.
  - >-
    {you} finds a position that is very nearly comfortable, and works on.
  - >-
    So far as {you} can tell, there is no fresh malice in {obstacle} just now.

obstacle.weak:
  - >-
    {you} leaves a little knuckle on {obstacle}, by way of a deposit.
  - >-
    A fingernail goes, and {you} has to say what needs saying very quietly.
  - >-
    The awkward angle is beginning to tell on {you}'s neck.
  - >-
    Sweat gets into {you}'s eyes at a moment when neither hand is free.
  - >-
    {you} slips, and loses a few minutes' gains to {obstacle}.
  - >-
    A blister that {you} had been ignoring sends for reinforcements.
  - >-
    Time goes by, and leaves more of a mark on {you} than on {obstacle}.
  - >-
    {you} discovers one more rough edge on {obstacle}, in the usual way.

obstacle.strong:
  - >-
    Something slips, and {you}'s whole hand is caught in {obstacle} for a long, instructive moment.
  - >-
    {you} loses hold, lands badly, and lies there hating {obstacle}.
  - >-
    What {you} took for the last difficulty turns out to have been the lid on the others.
  - >-
    Cramp takes {you} from heel to shoulder, and there is nothing to bite on but {obstacle}.
  - >-
    {you}'s head meets {obstacle} with a sound that would be funny from further off.
  - >-
    An hour of {you}'s best work comes undone in the time it takes to say so.
  - >-
    Both of {you}'s arms go dead together, having evidently discussed it.
  - >-
    The struggle with {obstacle} wrings {you} out like a dishcloth.

obstacle.finish:
  - >-
    {you} reaches for {obstacle} once more, and the arm declines to go.
  - >-
    In the end it is a question of who can keep it up longer, and {you} was never going to tire out
    {obstacle}.
  - >-
    One more slip takes the last of {you}'s strength, and most of the language.
  - >-
    {you}'s fingers have become ten sausages, and nothing can be done to {obstacle} with sausages.
  - >-
    A last effort by {you} makes no impression on {obstacle}, and a deep one on {you.himself}.
  - >-
    The shaking starts in {you}'s wrists and is soon general.
  - >-
    {you} realises that for some minutes the work has consisted of holding on to {obstacle}.
  - >-
    There is a little more in {obstacle} than there is in {you}, and that decides it.

# {you} is past the obstacle.
obstacle.end.beaten:
  - >-
    {you} is past {obstacle}, and spares a moment for a rude gesture.
  - >-
    So much for {obstacle}. {you} stands up straight, by instalments, and looks to see what comes
    next.
  - >-
    Somebody will have to explain about {obstacle} in the morning, and it will not be {you}.
  - >-
    {you} leaves {obstacle} behind, along with a certain amount of skin.
  - >-
    With {obstacle} out of the reckoning, the air tastes better to {you}, though it is the same air.
  - >-
    Seen from this side, there is really not much to {obstacle}. {you} will improve on that in the
    telling.
