premises:
  the-sun-job:
    about: A heist to steal back the sun has gone wrong.
    titles:
    - The Sun Job
    - Daylight Robbery
    - Three Tools and a Barrow
    - The Empress’s Lamp
    opening: "From every country she conquered, the Empress Zenaide took the best district as a keepsake, and had them all mortared into a vault. From yours, which had no good districts, she took the sun. It hangs over the <garden>, ripening her apricots, while your people grow mushrooms and forget each other’s faces. So they passed round a hat and hired a crew. The plan was flawless: lift the sun with the Tongs, shut it in the Casket, hang the Decoy in its place. That was Monday. Now the crew is scattered, the tools are lost, and one of them talked. That leaves you. You were brought to push the barrow."
    relics:
    - name: Tongs
      text: Forged from a comet’s cold iron. They can hold a sun for as long as you can hold your breath.
      scene: The Tongs have been dropped in the middle of a web of tripwires, each hung with tiny bells. You thread your way in, and out again, without a sound. Then you give the Tongs two clicks, as anybody would, and every bell answers.
      homecoming: You hide the Tongs among the gardener’s tools. The sun edges a few inches nearer, like a dog recognising its lead.
      power: They take hold of anything, however fierce. [fight]
      burden: They trail frost for the guards to follow. [grace]
    - name: Casket
      text: Lined with six layers of midnight from home. Not a glimmer will show at the customs post.
      scene: The guards have labelled the Casket as evidence and are using it to keep their milk cool. You tip out the bottles. A slop of pure midnight comes too, and runs off through the labyrinth, setting all the watchdogs barking.
      homecoming: You slide the Casket under a bench, open a crack. Two daisies beside it close up for the night.
      power: Lift the lid, and a quiet night leaks out. [calm]
      burden: It swallows your candlelight too. [scout]
    - name: Decoy
      text: A gilded pumpkin full of glow-worms. It should fool an empress for about a day.
      scene: You track the Decoy by its glow to a pedestal, where a curator has catalogued it as a masterpiece. You swap it for your lunch, judging the weight by eye. The pedestal thinks it over, and sinks an inch.
      homecoming: Into the vegetable bed goes the Decoy. Beside the real thing it looks dreadful, but a bee is convinced.
      power: Everybody takes you for someone radiant. [spirit]
      burden: It is a very large pumpkin. [flee]
    characters:
    - name: Velvet Ludovico
      text: The mastermind. He maintains that everything so far, including his capture, is part of the plan.
      errand:
        ask: Velvet Ludovico has left phase nine of the plan in a dead drop. It is vital that you do not open it in front of him.
        done: It says THINK OF SOMETHING, and SORRY. But it is written on the back of the guards’ own floor plan.
        ending: Velvet Ludovico rides out in the barrow, and says that it all went as planned. You let him.
        gain: pathfinding
      scenes:
      - Velvet Ludovico is hanging upside down in a snare. “Good,” he says, consulting his watch. “You’re early.”
      - A passing guard winks, and is Velvet Ludovico. He slips you a diagram on which you are represented by a crumb.
      - Velvet Ludovico has no plan for getting out. He never had. He could not say so to people who had given their savings.
      - "“Why do you think I picked you?” asks Velvet Ludovico. “The rest of us are clever. I needed one who would keep going.”"
    - name: Nan Picklock
      text: The best safebreaker alive, and the only one of the crew old enough to remember morning.
      errand:
        ask: Nan Picklock threw away her tools after she talked. She tells you where, and says that she does not deserve them back.
        done: You find the roll of picks, and the jemmy, which she calls Persuasion. You see why.
        ending: Nan Picklock cannot see it, but she turns her face the right way. She was telling the truth about the birds.
        gain: fight
      scenes:
      - Nan Picklock is opening a strongbox with a fishbone, purely to have somewhere to sit.
      - Nan Picklock describes dawn to you. It sounds far-fetched, particularly the part about the birds.
      - "“It was me that talked,” says Nan Picklock. “They let me sit under it for ten minutes. I’d have told them anything.”"
      - You notice Nan Picklock feeling her way. She looked straight at it, she says, the whole time, and it was worth it.
    - name: Inspector Quoin
      text: Head of the imperial guard. He has never lost an exhibit, and one of them is his birthplace.
      errand:
        ask: Inspector Quoin remarks that a certain exhibit is unguarded, and that somebody ought to water the geranium in its third window.
        done: You water it. The table is laid as it was on the day that the street was taken, and somebody keeps the larder full.
        ending: Inspector Quoin, at the gate, winds his watch with great attention. There is a geranium in his coat.
        gain: hp
      scenes:
      - Inspector Quoin measures your bootprint, with your foot in it, and says that he expects to make an arrest shortly.
      - Off duty, Inspector Quoin stands at a velvet rope, looking at a kitchen. His mother’s apron has a catalogue number.
      - Inspector Quoin lets slip that the Empress has not visited in twelve years. She does not care for apricots.
      - "“A thief would be mad to try at ten past four,” Inspector Quoin tells the air beside you. “That’s when I wind my watch.”"
    echoes:
    - A brass plate reads GIFT OF A GRATEFUL PEOPLE. It is screwed over a scorch mark.
    - The crew’s chalk sign for “all clear” breaks off here in a long skid.
    - Wanted posters show your companions in fine detail. Yours shows the barrow.
    - A rope dangles from above, ending in an empty pair of black gloves.
    - Your pocket clinks with the hat money, which is mostly buttons and one wedding ring.
    - A cloth has been thrown over a whole captured village, to keep off the dust.
    - Whistles blow in the distance, pursuing someone else for now.
    - An apricot stone lies here, warm right through.
    win: At ten past four you wheel a box through the main gate, whistling. The Empress never notices the pumpkin. It is eleven days home, with the barrow warm against your knees. On the hill above your village you undo the catch, and colour runs down the valley like spilt paint. People come out and are introduced to each other’s faces. Then the birds start.
    lose: The last thing you see is a spark going out, and you are used to what comes after. The barrow is given a glass case and a small card. At home they keep a lookout on the hill for years, facing east, because the old people say that is the side it comes from.
