premises:
  the-fifth-act:
    about: A theatre’s audience is trapped in a play that may not end.
    titles:
    - The Fifth Act
    - The Show Must Stop
    - Beginners, Please
    - Enter a Messenger
    opening: King Baldomar so hated endings that he forbade his favourite play to have one. The company has been improvising Act Four for twenty-six years. Every twist needed a new set, built solid at royal expense, and they now stretch for miles round the <garden>, where the great lamp hangs at perpetual noon. The stage monsters have gone wild and bred. By law no one may leave during a performance, and two thousand people are stuck in the stalls while the kingdom goes to seed. The ending needs the Script, the Dagger and the Tassel that drops the curtain. You play the Messenger in Act Five. You are tired of waiting.
    relics:
    - name: Script
      text: The only copy of the last act, four pages long. Your one line is in it.
      scene: The Script has been folded small and wedged under the leg of a throne. You slide it out, and have just found your own entrance when the throne topples, taking with it a column, a sunset and much of Act Two.
      homecoming: The Script lies open on the sundial. From beyond the hedges comes the rustle of two thousand people sitting up.
      power: You know what everyone is about to say. [spirit]
      burden: The whole cast wants a look at it. [discord]
    - name: Dagger
      text: A trick knife with a sliding blade. The heroine cannot die without it, so the plot cannot end.
      scene: Fifty real knives lie on a property table, and the Dagger is among them. You find it by pressing each into the wood. As you hold it aloft, an unseen orchestra wakes and plays a chord that brings things running.
      homecoming: You place the Dagger on its chalk mark by the fountain. The sunlight narrows obligingly to a spot.
      power: Stage monsters know their cue, and drop dead. [fight]
      burden: The audience gasps whenever you try to creep past. [grace]
    - name: Tassel
      text: The gold pull from the curtain rope, cut off by royal command. No other handle will move it.
      scene: A plaster lion is wearing the Tassel on its tail. You apologise and tug. High in the darkness sandbags begin to plummet, and all over the labyrinth the scenery changes without waiting for people to get off it.
      homecoming: You knot the Tassel to a rope dangling among the wisteria. A little red dust sifts down from the sky.
      power: One tug brings an interval, with refreshments. [heal]
      burden: It trails twenty feet of rope. [flee]
    characters:
    - name: Dame Fiametta
      text: The leading lady, who has been about to die since she was twenty-three. She wants to get it right.
      errand:
        ask: Dame Fiametta left her best death on an old set, in the ninth year, and has never found it since. Go and see how it went.
        done: The chalk marks are still on the boards. You walk through the duel that led up to it until you have every stroke.
        ending: Dame Fiametta, given your notes, dies superbly. Afterwards she goes out and buys some peas, without a cue.
        gain: fight
      scenes:
      - Dame Fiametta sweeps past, pursued by her own long-lost twin, whom she is also playing.
      - Dame Fiametta has married the villain six times for the plot. She thinks that the fourth time he may have meant it.
      - Without her wig, Dame Fiametta is shelling peas. She asks what people say, out there, when nobody has given them a cue.
      - "“I ad-lib whenever he looks like nodding off,” admits Dame Fiametta. “I could have stopped years ago. What if they don’t clap?”"
    - name: Prompter Hobb
      text: He lives under the stage and supplies everyone’s next words. He has never had any of his own.
      errand:
        ask: Prompter Hobb once wrote a line of his own, and hid it in a far-off prompt box. He would like to know if it is any good.
        done: It is six words long, and meant for the leading lady. It is so good that you will never be stuck for words again.
        ending: Prompter Hobb climbs out of his hatch, and says six words to the leading lady.
        gain: spirit
      scenes:
      - A hatch opens by your foot. “Who goes there,” hisses Prompter Hobb, and waits for you to say it.
      - Prompter Hobb is hoarse from inventing twenty-six years of dialogue. All the love speeches, you notice, are about the same woman.
      - "“The Queen was taken ill during Act Four,” whispers Prompter Hobb. “She told the King to stay and tell her how it ended.”"
      - Prompter Hobb says that your line was changed on the first night. The palace sent down a real message, and nobody dared deliver it.
    - name: King Baldomar
      text: The patron, wandering the sets in a dusty opera cloak. He is enjoying it enormously, he says.
      errand:
        ask: King Baldomar went out to fetch the Queen an ice, and put it down somewhere. He would go himself, but he might miss something.
        done: "It is on a ledge, long melted. The royal hamper is beside it, with a note in her writing: Do eat, dear."
        ending: King Baldomar reads her note, puts down the melted ice, and tells her how it ended.
        gain: hp
      scenes:
      - King Baldomar explains the plot to you, with both hands. He is the only person living who understands it.
      - King Baldomar carries a wrap and two ices. The Queen has just stepped out, he says, and he is keeping her seat.
      - Seeing your Messenger’s tabard, King Baldomar goes grey. He offers you a dukedom to be in some other play.
      - "“Is it a long speech, yours?” asks King Baldomar, not looking at you. “Is it the sort one could bear?”"
    echoes:
    - One piece of the view turns out to be canvas, stencilled on the back ACT 4 SCENE 912.
    - Somewhere out in the dark, somebody is very slowly unwrapping a sweet.
    - Paper snow falls on you, and on nobody else.
    - A bear goes by, looking for someone to pursue.
    - A programme lists the births and marriages in Row F.
    - Two spear carriers have put their spears together and are growing peas up them.
    - You stumble, and an unseen audience laughs.
    - The moon is lowered, sworn at, and hauled up again.
    win: The heroine falls. You walk on, kneel, and turn to the royal box. “My lord, the Queen is dead, and asks you not to mind.” For some time nothing happens. Then one pair of hands begins to clap, and the curtain comes down on a roar. Two thousand people look for their coats. Outside it is raining. One review calls you audible.
    lose: Blackout. Two stagehands carry you off by the wrists and ankles, and your tabard is hung up for an understudy who has not been born yet. The company covers beautifully. A stranger arrives with news of a second will, the carpenters start on a volcano, and Act Four goes on.
