troubles:
  circus:
    signs:
    - A ring of sawdust is laid <spot>. Step in, and you hear breath held.
    - Knives stand in a board <spot>, outlining someone who moved.
    - A contortionist has put herself away <nook>, and asks for five more minutes.
    - Spangles trail to a stop <spot>, beside one small slipper.
    - Stowed <nook> is a dumbbell marked 1000, light as a bun.
    - An elephant’s tub stands <spot>, with a note saying GONE HOME.
    - Performing fleas have wintered <nook>, and will pick a lock for blood.
    - Three juggling balls circle <spot>, waiting for their owner to come back.
    - A fire-eater’s packed lunch smoulders <nook>.
    - A placard <spot> promises POSITIVELY THE LAST NIGHT, and is yellow with age.
    - A plumed pony stands <spot>, counting something down with its hoof.
    - Greasepaint has been left <nook>. Whatever expression you draw, you feel.
    - The tattooed man sleeps <spot>, while his ships quietly sail round the back.
    - A rope stands upright <spot>. Somebody’s shoes are at the bottom.
    - Complimentary tickets wait <nook>, one each, with your names already on.
    - A fortune teller’s booth <spot> is shuttered, OWING TO FORESEEN CIRCUMSTANCES.
    spread:
    - The circus used to park its wagons here, and performers who had fallen out with <foe> hid their savings nearby.
    - Acts too old or too dangerous for the ring were once retired here, and <want> has never asked what they left behind.
    - The human cannonball came down here with the week’s takings, just as things went wrong for <want>.
    - A steam organ was heard here last night, changing key whenever <foe> was mentioned. Searchers found wheel ruts, and came straight out again.
    - The crowd from the sideshows stampeded through here when the trouble with <foe> began, shedding purses all the way.
    - Until yesterday a tightrope ran to this place from somewhere near <want>, and somebody was carrying things across at night.
    wandering:
    - Fourteen clowns climb out of one hamper, carrying a coffin.
    - A sword swallower walks by very upright, and cannot turn to answer you.
    - The lion is looking for somewhere quiet to be sick.
    - A child who ran away to join the circus asks the way back.
    plots:
    - titles: [The Long Drum Roll, Nobody There to Catch Her, Without a Net]
      avoid: [abbey, catacombs, glasshouse, library, mountain-pass]
      opening: A trapeze flyer, dropped twenty years ago, hangs in mid-air while the drum roll lasts. Her father has towed her here, drumming, and his wrists are going.
      clock:
      - The drum roll, which carries a long way, drops a beat.
      - It slows to separate taps. A woman gasps between them.
      - A cymbal crashes, and after it there is no applause.
      want:
        who: Catcher Chidubem
        text: Catcher Chidubem chalks his hands <spot>, ready to catch her this time. He will teach you his unbreakable grip if <foe> stops on cue.
      foe:
        who: Drummer Zampa
        text: Drummer Zampa paces <spot>, drumming, his daughter drifting above him. His rimshots stun meddlers. He would stop for a safety net, or her word.
      levers:
      - text: The troupe has spent years knotting a net of its own hair, now stowed <nook>. Let <foe> test it, and he will finish.
        rumour: Every performer who comes from <where> is bald, and proud of it.
      - text: A lip-reader sits <spot>. The flyer has spent twenty years saying “Papa, I’m ready.” Bring this witness to <foe>, and he will stop.
        rumour: A woman with opera glasses at <where> has just written down a third word.
      secrets:
      - text: A gin flask is hidden <nook>. <want> was drunk when he missed the catch, and is drunk today. He will miss her again.
        rumour: The catcher steadies his hands at <where>, several times a day.
      - text: The circus doctor hovers <spot>. Only the drumming keeps <foe> alive, she says. If he stops, he will never see his daughter land.
        rumour: Someone at <where> took the drummer’s pulse, and found only the drum.
      wandering: A clown carries soup and a long spoon to <foe>, as every day.
      beyond: The troupe spent its winters here, searching for a way to let <foe> rest, and what they found has stayed.
    - titles: [The Bear’s Turn, The Amazing Performing People, Under New Management]
      avoid: [hollow-tree, library, watermill]
      opening: The dancing bear has got the whip and the top hat. She has opened here with a troupe of performing humans, and tonight’s finale is the burning hoop.
      clock:
      - A whip cracks, and arriving animals bay for the best seats.
      - Paraffin glugs from a can, and somebody starts to plead.
      - The finale kills three. The show sets off on tour.
      want:
        who: Ringmaster Fontaine
        text: Ringmaster Fontaine balances on a ball <spot>, muzzled, afraid to stop. He mumbles an offer of the cashbox, for getting the whip from <foe>.
      foe:
        who: Madame Medveda
        text: Madame Medveda, the bear, drills a grocer <spot>. Her whip makes anyone perform. She cannot help dancing to music, and half remembers the wild.
      levers:
      - text: The old hurdy-gurdy is hidden <nook>. Play it, and <foe> must drop the whip and dance, looking at you the whole time.
        rumour: The bear had one instrument taken to <where>, and would not touch it herself.
      - text: A trapper has left a sack of pine needles and bilberries <nook>. One sniff, and <foe> will ask you the way to the mountains.
        rumour: The bear stopped dead near <where>, and stood a long while with her nose up.
      secrets:
      - text: An iron plate is hidden <nook>. <want> heated it to teach <foe> to dance, and has already ordered another cub.
        rumour: The ringmaster would prefer that nobody tidied up at <where>.
      - text: An acrobat sits <spot>, looking well. Under <foe> the troupe gets meals, straw and Sundays, and will fight any return to the old management.
        rumour: Performers at <where> have been seen putting on weight.
      wandering: A poodle, scouting for <foe>, looks at your teeth and throws a hoop.
      beyond: The cage of <foe> stood here for years, and the place now holds something that would make her drop the whip.
    - titles: [The Invisible Box, Not a Word, The Mime Takes Offence]
      opening: The circus mime has become so good that what he mimes is there. He has shut a heckling audience in a box here, without air holes.
      clock:
      - You walk into something that is not there. It is warm.
      - The muffled shouting weakens. Breath mists on nothing at all.
      - The box goes quiet, and he begins a much larger one.
      want:
        who: Remedios
        text: Remedios the ticket seller stands <spot>, sick with guilt. She offers the night’s takings to whoever frees the audience from <foe>.
      foe:
        who: Monsieur Personne
        text: Monsieur Personne leans on the unseen box <spot>, miming nooses at meddlers. One sound from him would undo everything, as might a better mime.
      levers:
      - text: The clowns have left a carton of tin tacks <nook>. Get one under the thin slipper of <foe>, and he will yell.
        rumour: The clowns were planning something at <where>, until he mimed a gale.
      - text: The mime’s teacher sits <spot>, old and arthritic. Warm her hands, and she can mime a crowbar that <foe> is obliged to believe in.
        rumour: An old lady at <where> is drinking tea, with no cup and no tea.
      secrets:
      - text: Supper is laid <spot>, for three. <foe> mimed himself a wife and child long ago. They will go when the box does.
        rumour: A ball bounces by itself at <where>, and the mime waves to it in passing.
      - text: An usher lurks <spot>, whispering that the audience has plague. <foe> boxed them to contain it. <want> knew when she sold the seats.
        rumour: An usher burned his gloves at <where>, just before the box went up.
      wandering: Something mimed by <foe> pads past on a lead, and it sounds large.
      beyond: For years <foe> practised here, badly at first, and the means to spoil his act never left.
