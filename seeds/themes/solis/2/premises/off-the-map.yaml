premises:
  off-the-map:
    about: Witches hid their towns from an army, and you made a map.
    titles:
    - Off the Map
    - The Country of the Lost
    - Let No One Find Us
    - The Surveyor’s Amends
    opening: Whenever the Dominion marched on a town, the hedge witches folded it away. Forty-eight places now lie crumpled together round the <garden>, sharing one smuggled sun, where no army could ever find them. Then a traveller came, half dead, and was nursed for a winter, and out of sheer love of the place made a map. That was you. The Dominion has your map now, and the labyrinth is stiffening to match it. Sappers are at the outer wall. The witches can fold it all afresh, given the Thread, the Compass and the Pin, but you must fetch them. Nobody else here can find anything on purpose.
    relics:
    - name: Thread
      text: The red twine you unrolled behind you when you left. It leads from the outside world to every door.
      scene: You come upon the end of the Thread, tied in your own neat bow. It is taut, and twitching with the hands of men who follow it. You bite through and haul in the slack. Far back, a bugle sounds.
      homecoming: A kitten takes charge of the Thread. Within a minute, no power on earth could follow it.
      power: It leads round every pitfall. [pathfinding]
      burden: Anyone can follow it to you. [grace]
    - name: Compass
      text: Yours, left behind as a keepsake. It brought north in here, and the place has never recovered.
      scene: Everything for yards around the Compass has lined up in rows, even the dust. Your initials are on the lid. You snap it shut, and directions break loose all about you, with left making a run for it.
      homecoming: You bury the Compass under the rhubarb. The shadows stretch, and wander off whichever way they like.
      power: Wild places lie quiet when it points at them. [calm]
      burden: It insists on north, whatever you need to know. [scout]
    - name: Pin
      text: The brass pin with which you marked the place. While it sticks in, nothing here can move.
      scene: Here the Pin is as tall as a spear, driven through the ground with the land puckered round it. You had not thought that it would hurt. It shrinks as you draw it out, and the whole country thrashes like a freed moth.
      homecoming: Stuck harmlessly in a windfall, the Pin points to a place that will be eaten by wasps before evening.
      power: Whatever you stick it in holds still. [fight]
      burden: Now and then it pins your own coat. [flee]
    characters:
    - name: Widow Anwen
      text: The witch who nursed you. She spoke for you when the others wanted you drowned.
      errand:
        ask: Widow Anwen has left a pot on in her little house, and the smoke is how the sappers are steering. Go and put it out.
        done: You douse the fire. The pot holds the broth that saved you once, and there is one bowl laid.
        ending: Widow Anwen says that the spare bed is made up, and leaves out the onions.
        gain: hp
      scenes:
      - Widow Anwen hands you a hot pie, without a word. She has put in the onions that she knows you hate.
      - Widow Anwen is folding a handkerchief, for practice, and a nearby corner vanishes. Her fingers are not what they were.
      - "“I saw you drawing it,” says Widow Anwen. “I should have burnt it. But you’d put in my little house, with the smoke coming out.”"
      - Widow Anwen mentions that the next fold will have no door at all. Whoever is inside stays, and you had better think about that.
    - name: Colonel Strake
      text: Leader of the Dominion’s scouts. He admires your work, and has burned six towns with the help of other maps.
      errand:
        ask: Colonel Strake has mislaid a survey party, and suggests, one professional to another, that you bring in their notes. He expects to get them back.
        done: The party has settled down and married. Their notes are superb. You correct them, very slightly, before leaving a copy.
        ending: Colonel Strake is in a fold at the time, following your corrections, and is marching along it yet.
        gain: pathfinding
      scenes:
      - Colonel Strake calls across a gap to ask if you would sign his copy. His marksman is working round to your left.
      - Colonel Strake is shaving beside a bound prisoner. He offers you the Chair of Geography, and a house with a north light.
      - "“We never seized it, you know,” says Colonel Strake, loudly enough for the neighbours. “You entered it for a prize.”"
      - Colonel Strake has lost a platoon down a street that you drew wrongly. He is listing your errors, and is no longer cordial.
    - name: Fenn Nowhere
      text: Sixteen, born in hiding and sick of it. Your map was the first proof that there is an outside.
      errand:
        ask: Fenn Nowhere cannot face the place where the soldiers found their uncle. Somebody ought to put up a stone.
        done: You raise the stone and cut the name. His blackthorn stick is lying in the grass, and suits your hand.
        ending: You push Fenn Nowhere through the last gap, towards the coast, with a head full of names to remember.
        gain: fight
      scenes:
      - Fenn Nowhere has been turning signposts round, as ordered, and asks you whether a horizon is as good as people say.
      - Fenn Nowhere has a tracing of your map, and has worn a hole in the part marked “To the coast”.
      - "“I showed the soldiers the first turning,” says Fenn Nowhere. “They said they’d take me to see a ship. Then they found my uncle.”"
      - Fenn Nowhere asks who will ever know that these people lived, if it works. You have no answer ready.
    echoes:
    - A crease runs through everything here, including a cottage and its washing.
    - Faint grid lines are coming up through the ground, like veins.
    - A lane that used to wander lies dead straight, and whimpers.
    - "Your own handwriting hangs in the air: “charming spot, undefended”."
    - Families have left their bundles ready by the way, tied with practised knots.
    - You hear picks, working in shifts.
    - A skipping rhyme, chalked up, teaches children the wrong way home.
    - One of your old survey pegs has been given a little knitted hat. That was before.
    win: The witches take the corners and shake the country out like a sheet. The sappers break through the outer wall and find a field, with a cow in it. For a moment there is one gap left, with the road home showing through it, and you let it close. Next morning you set off for the well, and get gloriously lost.
    lose: You come to a stop at a spot that can be given to six figures. The army enters by the route you recommended and is finished by noon. Your map wins its prize, and hangs in the Academy, where it is much admired. It is the only evidence that any of those places were there.
