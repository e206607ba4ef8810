premises:
  the-rough-drafts:
    about: A god’s rejected first attempts are about to be scrapped.
    titles:
    - The Rough Drafts
    - Before the World Was Right
    - Seconds
    - The Maker’s Back Room
    opening: "Before the Maker made the world, she made several attempts. They are all here, shoved together at the back of her workshop: trial countries, early weathers, animals with the knees wrong. The <garden> was her first success, and has the scale model of the sun. For ages the rejects have got along well enough. Now the finished world is wearing thin, and she has sent word that the old clay is wanted for patching. Only finished work is exempt. To be finished, a thing must be tried with the Level, given the Breath and struck with the Hallmark. The others have chosen you, her first try at a person."
    relics:
    - name: Level
      text: A glass tube holding the first bubble. Whatever it rests on is shown to be true, or not.
      scene: The Level lies where she threw it, on a bad day. Nothing near it is straight, and everything looks embarrassed. You pick it up, the bubble slides, and the whole district lurches in an effort to stand properly.
      homecoming: Tried on the lawn, the Level reads a little off, as it does, you suddenly suspect, everywhere.
      power: It shows which ground is true. [pathfinding]
      burden: You keep stopping to watch the bubble. [flee]
    - name: Breath
      text: One lungful, in a corked jar. It makes the difference between moving about and being alive.
      scene: The Breath mists the inside of its jar, clears, and mists it again. The label has your number on it, crossed out. You hug it to your hollow chest, and every half-made thing for miles smells it and turns round.
      homecoming: You ease the cork, and a little of the Breath gets out. For the first time, the grass smells of grass.
      power: A little leaks round the cork. [heal]
      burden: Everything unfinished crowds after it. [grace]
    - name: Hallmark
      text: The Maker’s steel punch. It stamps two words, GOOD ENOUGH, on the underside of everything real.
      scene: The Hallmark is deep in an apron pocket as big as a tent. Its face is worn almost flat with use. It slips, rings once upon the ground, and one pebble becomes real, so heavily that everything else cracks.
      homecoming: When the Hallmark is set on a stump, beetles form a line and turn over hopefully.
      power: Whatever you hit with it stays hit. [fight]
      burden: The rejects clamour to be stamped. [discord]
    characters:
    - name: Nearly Horse
      text: Five legs, feathers and a lovely nature. It has heard about galloping and longs to try.
      errand:
        ask: Nearly Horse has heard of a flat place, long enough for galloping. Would you go and see whether it is true?
        done: It is true. You try it yourself, to be sure, and somewhere along the way your knees come right.
        ending: Nearly Horse gallops, in a wide curve. Naturalists are going to be very upset.
        gain: pathfinding
      scenes:
      - Nearly Horse comes to greet you, in a wide curve, and falls over with every sign of pleasure.
      - Nearly Horse has seen a picture of the final version. “Oh, well done,” it says. “Oh, that’s much better.” It is quiet afterwards.
      - Nearly Horse wonders if being a patch would be so bad. It might end up as part of a field, with horses on it.
      - There is a thumbprint behind the ear of Nearly Horse, worn glossy. Someone has been coming at night to scratch it there.
    - name: Auditor Zeal
      text: An angel, perfect in every respect, sent to weigh the clay. It has never been fond of anything.
      errand:
        ask: Auditor Zeal has weighed one small creature eleven times, and keeps needing to go back. It asks you to find the error.
        done: There is no error. The creature is round, and has been given a scarf. You know something now that angels do not.
        ending: Auditor Zeal happens to find the spare heaven, and is seen afterwards with something round in its pocket.
        gain: spirit
      scenes:
      - Auditor Zeal weighs you with a glance, and writes down “one sandbank, or part of a hill”.
      - "Auditor Zeal shows you where the clay is needed: a hole in a real village, with real children sleeping near the edge."
      - "“She made me in one go,” says Auditor Zeal. “She never had to come back and look at me again. What is it like?”"
      - You catch Auditor Zeal stroking a three-cornered mouse. It claims to be estimating the volume.
    - name: Second Try
      text: Your younger sibling, who has eyebrows and will not let you forget it. Plans to escape alone.
      errand:
        ask: Second Try lost a thumb on the way back in, and is certainly not asking for help. It is just there, if you are passing.
        done: "There are two thumbs, and a note: THE OTHER IS FOR YOU, STUPID. You had no idea what hands could do."
        ending: Second Try goes out first, eyebrows high, and holds the door.
        gain: fight
      scenes:
      - Second Try demonstrates sneezing, a feature that you lack, and asks if you would like to see it again.
      - Second Try is practising to pass as a real person, by standing about and complaining of the cold.
      - "“I got out once,” says Second Try. “They’re all lopsided too. They cry, and their backs hurt. I don’t think she finished them either.”"
      - Second Try has quietly pinched some clay from one hip to mend your shoulder, and denies it, limping.
    echoes:
    - "A note is pinned to the scenery: “Too much? Ask again in the morning.”"
    - Here is a colour that was never used. You can see why, but you will miss it.
    - An early attempt at a bird rows past overhead.
    - Trial beetles are stacked here by the thousand. She was evidently enjoying herself.
    - Rain falls upwards in one corner, with a question mark pencilled beside it.
    - A slab of landscape has been cut away as if by cheese wire.
    - A ring from a giant teacup is printed across the ground.
    - On a peg hangs a spare of your own hand. She tried so hard with the thumb.
    win: You breathe in, and it hurts, and you stamp everything in reach. When the Maker comes with her bucket she finds it all signed. She turns one or two things over, and sits down on the grass. “I never thought you were bad,” she says. “I thought I was.” She patches the world with a spare heaven, and knocks a door through.
    lose: You stop, and are clay. She works through the back room in an afternoon, trying not to look at the faces. It makes a good patch. Somewhere in the real world there is now a low hill, a bit lopsided, where people go to sit when they feel that they have turned out wrong.
