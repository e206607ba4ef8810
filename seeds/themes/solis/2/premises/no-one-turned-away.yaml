premises:
  no-one-turned-away:
    about: An endless inn loses its landlady, with refugees on the road.
    titles:
    - No One Turned Away
    - The Last Inn
    - Room for One More
    - The Night Porter’s Round
    opening: The inn at the top of the pass has never turned anyone away. When a guest could not go home, the landlady built on a room just like the place they had lost, weather included, and after six centuries the courtyard, known as the <garden>, is surrounded by miles of them. Its little sun is really the kitchen fire. Tonight a blizzard is blowing, a whole fleeing nation is on the road below, and the landlady has died in her chair. Without her, the fire is sinking and the front door cannot be found. Her Bellows, Ladle and Register must be found. Only you, the boot-cleaner, know every corridor.
    relics:
    - name: Bellows
      text: Patched with the coats of guests who could not pay. A puff keeps the sun in for a year.
      scene: The Bellows have crawled off to grieve, and lie wheezing under a heap of spare blankets. You coax them out as you would the inn’s old dog. They give one huge sob, and doors bang open down every passage.
      homecoming: At one squeeze of the Bellows, the sun draws up, crackles, and smells for a moment of toast.
      power: One puff blows any quarrel out. [calm]
      burden: They wheeze at every step, and guests come to complain. [grace]
    - name: Ladle
      text: Pewter, and worn thin on one side. It always finds one more bowlful at the bottom of the pot.
      scene: She left the Ladle where she last used it, beside an invalid’s tray. It is full. You empty it, and it is full again. The smell of barley broth spreads, and everything that has missed its supper tonight starts towards you.
      homecoming: Hung on its hook by the well, the Ladle drips steadily. Sparrows gather under it, and there is enough.
      power: There is always one more bowlful. [heal]
      burden: You must carry it level, and slowly. [flee]
    - name: Register
      text: Every guest who ever came. The front door is wherever this book lies open at a clean page.
      scene: Swollen with pasted-in pages, the Register is propping up a sagging beam. Near the end is an entry for one infant, left in a boot. You tug it out, the beam drops a foot, and every service bell begins to jangle.
      homecoming: You open the Register on a barrel and find a clean page. Close by, quite distinctly, someone is knocking.
      power: You know every guest by name. [spirit]
      burden: It takes both arms. [fight]
    characters:
    - name: Ma Hallam
      text: The late landlady. She knows that she is dead, and will go as soon as she has seen to a few things.
      errand:
        ask: Ma Hallam has left a bed unaired, and cannot rest for thinking of it. She gives you the room number twice.
        done: "You turn the mattress. Under it is her pass key to the back stairs, with a label: KNEW YOU WOULD."
        ending: Ma Hallam runs a finger along the mantelpiece, finds nothing to say, and signs herself out.
        gain: pathfinding
      scenes:
      - Ma Hallam is trying to plump a pillow, and her hands go through. She tells you not to stand there gawping.
      - "Ma Hallam runs through what you must know: who takes no mustard, who screams at night and only wants the door left open."
      - "“I made the rooms too good,” says Ma Hallam. “They were meant to get their breath and go on. Not one’s ever left.”"
      - Ma Hallam never built you a room. She did try, she says, but whatever she began, it kept coming out as her kitchen.
    - name: Major Tench
      text: The oldest resident, who arrived barefoot from a war. He feels that the place is now full.
      errand:
        ask: Major Tench keeps a lamp in a certain window, for his wife. He has not had the heart to fill it lately.
        done: You fill the lamp and light it. His sabre hangs beneath, with a luggage label made out to whoever did.
        ending: Major Tench looks into every face. Near dawn he stops at one, and drops all the socks he was handing out.
        gain: fight
      scenes:
      - Major Tench has got up a petition against newcomers. It is signed by hundreds of people who came with nothing.
      - Major Tench is nailing planks across something that he fears may be a door. He complains that the hot water is off.
      - "“My wife was an hour behind me,” says Major Tench. “Every time that door opens, it isn’t her. One would rather it didn’t open.”"
      - You catch Major Tench airing his spare socks, all six pairs. Who they are for is no concern of yours.
    - name: Ilka
      text: A girl sent ahead by the column to ask for shelter. She got in by the coal chute.
      errand:
        ask: Ilka came down the coal chute with her grandmother’s bundle, and lost it in the dark. It is all that they own.
        done: You find it under the slack. It is mostly quilted waistcoat, and her grandmother’s rule is that the finder wears it.
        ending: Ilka counts the column in, twice, and gets the same number. Then she eats her bun.
        gain: hp
      scenes:
      - Ilka is leaving a trail of melted snow. She has a speech ready, offering three goats for four thousand beds.
      - Ilka will not eat until the others can. She has been carrying the same bun for hours, and looking at it.
      - Ilka hears the wind drop, and goes white. While it blew, she says, the old ones would have kept walking.
      - You promise Ilka a room exactly like home. “Please don’t,” she says. “I’d like to see what else there is.”
    echoes:
    - Guests’ boots have been left out here for you to clean. You know every pair.
    - A brass room number, 7,114, is screwed to something that is plainly outdoors.
    - Frost is creeping along the hot pipes.
    - A bill lies here for two hundred years’ board, marked “when convenient”.
    - A suitcase waits, packed and strapped, with a tree growing through the handle.
    - Guests have tied black ribbon round the dinner gong.
    - Through the storm, faintly, comes singing, of the kind people do to keep children awake.
    - A hot brick wrapped in flannel has been left just where you would want it.
    win: The fire roars, the door is where it always was, and you open it. They come in until dawn, white as millers, and the pot never empties. You build plain, warm rooms with a view of the road, and in spring some guests actually leave. One night you come down to find that somebody has put your boots by the landlady’s chair, polished.
    lose: The last warmth goes out of the pipes, and out of you. One by one the rooms forget their weather. At the thaw, travellers find four thousand people sitting in the snow along a blank wall, quite orderly, with the children in the middle. They had been told that nobody was ever turned away.
