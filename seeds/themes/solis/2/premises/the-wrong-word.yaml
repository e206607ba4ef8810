premises:
  the-wrong-word:
    about: An interpreter’s mistake has wrecked the peace talks.
    titles:
    - The Wrong Word
    - Ten Hostage Cities
    - A Table for Enemies
    - The Interpreter’s Errand
    opening: To end the Long War, ten nations each gave up a district as a hostage, and their wizards knotted these together so that none could burn another’s without burning its own. Between them they planted the <garden>, under a neutral sun, and sat down to sign. Then the Marshal of the North said one word, and you, the interpreter, rendered it as “surrender”. Tables went over. The delegations have barricaded themselves in, loosed their war beasts, and sent for their armies, who arrive at dawn. Nobody offered the Loaf and the Cup may refuse to sit. Find those, and the Glossary, and learn what she really said.
    relics:
    - name: Loaf
      text: Baked from ten countries’ grain, all of it grown on battlefields. Whoever is offered it must sit down.
      scene: The Loaf has been built into a barricade, where it has stopped two arrows. It is perfectly fresh. You draw it out, the barricade slumps, and sentries cry treachery in ten languages, all of which you understand.
      homecoming: You put the Loaf on the long table and set a chair back on its legs. The smell drifts out through four gates.
      power: A crumb of it is a day’s rations. [heal]
      burden: Every war beast can smell it. [grace]
    - name: Cup
      text: It has ten handles, and nobody holding one can reach a sword.
      scene: The Cup is lying where it rolled, with a poison-taster’s chalk tick on its side. There is a mouthful left. You raise it by one handle, the other nine swing out like compass needles, and war drums answer each.
      homecoming: You rinse the Cup and fill it at the spring. It is too heavy now for one person to lift.
      power: Tempers cool wherever it is passed. [calm]
      burden: Holding it, you cannot reach your own sword. [fight]
    - name: Glossary
      text: Your teacher’s notebook of northern dialect, with the rare meanings that you never troubled to learn.
      scene: The Glossary has lost its covers to a soldier’s pipe. Your word has a whole page, in writing too faint for anything but sunlight. As you pocket it, every sign and password in the labyrinth slips into the wrong language.
      homecoming: In good light the Glossary is clear. The word is used by shepherds, of setting down a lamb too long carried.
      power: At last you have the right word for everything. [spirit]
      burden: You walk with your nose in it. [scout]
    characters:
    - name: Marshal Yrsa
      text: The North’s commander, who buried four sons. She said it once and will not say it again.
      errand:
        ask: Marshal Yrsa says something short, and points. You think it means that she has put a thing down there, and cannot go back for it.
        done: Four swords stand in a row, smallest last. You say the words for the dead, correctly, and the smallest comes loose in your hand.
        ending: Marshal Yrsa sees what you are wearing, and corrects your grip. She is the first to take a handle of the Cup.
        gain: fight
      scenes:
      - Marshal Yrsa looks through you. Her aide explains that she has no interpreter at present.
      - Marshal Yrsa is darning a sock far too large for her. There are three more in her bag, all different sizes.
      - You overhear Marshal Yrsa talking to her horse in hill dialect. She was a shepherd until thirty, and has no other words for feelings.
      - "“I practised it for a year,” says Marshal Yrsa, in your own tongue, badly. “I looked at you. I thought, that one has lost somebody too.”"
    - name: Envoy Lisle
      text: The South’s charming ambassador. He understands a good deal more than he lets you translate.
      errand:
        ask: Envoy Lisle has found out which village was yours. A piece of it is here, among the hostages. He thinks that you should go.
        done: It is your own street, with the roofs still on. You stay until you have finished being angry.
        ending: Envoy Lisle answers in perfect northern, ruining himself.
        gain: spirit
      scenes:
      - Envoy Lisle shares his candied figs and assures you that anyone might have started a war.
      - A northern oath escapes Envoy Lisle when he stubs his toe. His accent is flawless.
      - "“I knew what she meant,” says Envoy Lisle. “So, I think, did you, for half a second. Which village was yours?”"
      - Envoy Lisle has drafted both a victory speech and a defeat speech. Peace is the only result for which he could be hanged.
    - name: Odd Mikkel
      text: A child born among the hostages, who speaks all ten languages at once and thinks that they are one.
      errand:
        ask: Odd Mikkel was born just where all ten borders meet, and wants you to go and see which country it is.
        done: It is a cupboard, with a blanket in it. Ten little doors lead out, and he has chalked where each one goes.
        ending: The treaty is written in the speech of Odd Mikkel, which nobody can claim to have misunderstood. The cupboard gets a flag.
        gain: pathfinding
      scenes:
      - Odd Mikkel asks you the way in a sentence that would offend six governments. It is rather beautiful.
      - Odd Mikkel is running a saucepan between two enemy barricades, because one grandmother has always lent it to the other.
      - Soldiers have told Odd Mikkel to go back to his own country. He asks if you know which it is, and whether it is far.
      - Odd Mikkel uses the fatal word, quite casually, as he slides a sleeping cat off his shoulder.
    echoes:
    - A place card lies trampled here. The seating took six years to agree.
    - KEEP OUT has been painted in ten languages. You itch to correct the seventh.
    - Doves, bought for the ceremony, are being fitted with tiny message tubes.
    - Dust trickles down in time with distant marching.
    - Two enemy flags have been sewn together to make a baby’s sling.
    - A border runs across the path. Someone has left a cake on it.
    - For an instant you smell your village burning, as you did just before you spoke.
    - A firework meant for the celebrations goes off alone, in the shape of clasped hands.
    win: "They sit, glaring. You stand and say that you made an error, and that part of you meant to. Then you give the sentence properly: “I have carried this so far, and I should like to put it down.” Nobody breathes. Then somebody tears the Loaf, and somebody else asks for the salt. The armies arrive to find washing-up."
    lose: Silence comes, and needs no interpreter. At dawn ten armies set fire to one another’s districts, and so to their own, exactly as the wizards promised. The second war is longer than the first. Schoolchildren learn that it began when the North demanded surrender, and are given a mark for knowing the word.
