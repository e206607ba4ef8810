troubles:
  wild-hunt:
    signs:
    - Hoofprints smoulder <spot>, hanging in the air at knee height.
    - A cast horseshoe is stowed <nook>, still trying to catch up.
    - White hairs and one red ear-tip lie <spot>, where hounds quarrelled.
    - A stirrup cup waits <nook>, full. One sip and you cannot sit still.
    - Face down <spot>, a tinker asks whether the Hunt has passed yet.
    - Foxes and hares huddle together <spot>, under a truce.
    - Stowed <nook> is a saddlebag of coins, from kingdoms nobody remembers.
    - An arrow hangs in the air <spot>, turning slowly to follow a scent.
    - Somebody’s nightcap lies <spot>. Its owner looked out to see the noise.
    - A gutted nightmare hangs from a tripod <spot>, dripping ink.
    - A bridle of plaited grey hair is coiled <nook>, sized for a person.
    - Touch the whip left <nook>, and you hear everything’s heartbeat.
    - A riderless horse hovers <spot>, steaming. The stirrups adjust themselves to your legs.
    - Hidden <nook>, <horn> keeps sounding softly, in answer to something.
    - Aniseed has been poured <spot>, by someone running in zigzags.
    - The game book kept <nook> records two stags, a comet and a bishop.
    spread:
    - The Hunt tore through here last winter, before the trouble with <foe>, and much of what it dropped has never been picked up.
    - The Hunt’s hounds once bolted out of here with their tails down, and whatever they had been sent to fetch for <foe> stayed behind.
    - Grooms of the Wild Hunt rested their horses here, grumbling about <foe>, and did not stop for what fell from the saddlebags.
    - Every hunted thing for miles went to ground here at the first news of <foe>, and dug up a good deal before leaving.
    - Last night’s horn calls went round and round in here for hours, and scared off everyone who had come looking for <want>.
    - The riders once made a kill here, long before the trouble with <foe>, and nobody has dared collect the victim’s belongings.
    wandering:
    - A white puppy with red ears practises baying at you, and falls over.
    - One rider, centuries behind the rest, asks which way they went.
    - Villagers once pressed as the Hunt’s beaters limp by, looking for their own county.
    - A poacher with a sack follows the Hunt’s tracks, picking up the wounded.
    plots:
    - titles: [The Antlered Postman, An Hour’s Law, Tonight’s Stag]
      avoid: [mint]
      opening: Postman Emlyn woke with antlers, which makes him the Wild Hunt’s quarry. He has staggered in here, and his head start is nearly spent.
      clock:
      - A horn sounds, and every pulse in the place doubles.
      - Hounds pour through like smoke, tasting each person’s hands.
      - The horn blows the kill. Velvet buds on another forehead.
      want:
        who: Emlyn
        text: Emlyn pants <spot>, his feet turning to hooves. Throw <foe> off his trail, and have the parcel that nobody has dared to claim.
      foe:
        who: the Huntress
        text: The Huntress stands <spot>, spear low. Whomever she points at must run. She hunts mostly by scent, and may not kill a guest.
      levers:
      - text: Emlyn has hidden his sweat-soaked mailbag <nook>. Whoever carries it becomes the quarry, and can lead <foe> astray until her night runs out.
        rumour: The postman abandoned the mail at <where>, for the first time in his life.
      - text: The Hunt’s own loaf has been left <nook>. Let <foe> see <want> eat one bite, and he is her guest, and safe.
        rumour: New bread is cooling at <where>, with no baker for miles.
      secrets:
      - text: Last year’s quarry sits <spot>, alive and ashamed. When she escaped, the antlers passed to her husband. <want> has a wife.
        rumour: A woman with two scars on her forehead never leaves <where>.
      - text: A village elder glowers <spot>. <want> volunteered, to buy his neighbours seven safe years. If he escapes, the Hunt takes seven of them.
        rumour: An elder at <where> says that the postman knew about the antlers beforehand.
      wandering: A blind old hound works slowly along the trail of <want>, never wrong.
      beyond: Emlyn spent the first of his head start here, and something left behind could cheat <foe> of her kill.
    - titles: [Do Not Dismount, Three Hundred Years Saddlesore, The Last Halt]
      avoid: [catacombs, desert, hollow-tree, hulk, library, lighthouse, mint, observatory, playhouse]
      opening: The Wild Hunt has halted nearby. Its mortal riders turn to dust if they dismount. Here the deathless Whipper-in is gathering sleepwalking villagers to fill twenty empty saddles.
      clock:
      - Someone sighs, steps down, and blows past you as dust.
      - Villagers in nightclothes file by, smiling in their sleep.
      - The Hunt rides on, with twenty new riders screaming awake.
      want:
        who: Dame Aldith
        text: Dame Aldith sits her horse <spot>, three centuries weary. Save the villagers from <foe>, and she will dismount at last, leaving you the mare.
      foe:
        who: the Whipper-in
        text: The Whipper-in shortens stirrups <spot>. His lash lifts you into a saddle for ever. He must accept any willing rider, and obey hunting calls.
      levers:
      - text: A rider has hidden <horn> <nook>, with the notes of the going-home call. Blow it before <foe>, and he leaves with empty saddles.
        rumour: At <where> a horseman hummed five notes over and over, looking behind him.
      - text: Twenty great-grandmothers wait <spot>, sick of bed and wild to gallop. Get them to <foe> first, and no saddle is left for the unwilling.
        rumour: The almshouse is empty, and there are walking-stick marks all the way to <where>.
      secrets:
      - text: A plague doctor stands <spot>. Everyone chosen by <foe> has the sickness, and will be dead within a month. Riders never sicken.
        rumour: The Whipper-in felt each sleeper’s forehead at <where>, and sent the cool ones home.
      - text: A bonded farmhand hides <spot>, wide awake. Riding with <foe> is her one escape from her master, and she will fight any rescuer.
        rumour: One woman reached <where> before she was called, with her bag already packed.
      wandering: A grey mare, sent by <foe>, kneels winningly before the youngest of you.
      beyond: Riders who hate <foe> met here in secret, and prepared a way to send him off without his recruits.
    - titles: [Trespassers Will Be Impounded, No Hounds Tonight, The Close Season]
      avoid: [caravanserai, desert, glacier, lighthouse, mint, mountain-pass, sea-caves, skerries]
      opening: Gamekeeper Strachan caught the Wild Hunt’s hounds trespassing, and has impounded them here. He had not realised that they hunt nightmares, which are now breeding like rabbits.
      clock:
      - Small bad dreams scuttle underfoot, mostly about teeth.
      - Something you feared as a child calls your old nickname.
      - The nightmares swarm, and the district never sleeps soundly again.
      want:
        who: the Horned King
        text: The Horned King, master of the Hunt, puzzles over forms <spot>. He will hunt down your worst memory if <foe> releases his pack.
      foe:
        who: Gamekeeper Strachan
        text: Gamekeeper Strachan stands <spot>, with the hounds in irons and mantraps all round. He shoots legs. He has never dreamed, and adores his pheasants.
      levers:
      - text: A young nightmare has been bottled and left <nook>. Uncork it near <foe>, and after one doze he will loose every hound himself.
        rumour: A jar at <where> makes everyone who passes feel late for an examination.
      - text: The gamekeeper’s prize pheasant shivers <spot>, bald from bad dreams. Catch her and show <foe>, and he will declare the things vermin.
        rumour: A bird has been screaming in its sleep near <where>.
      secrets:
      - text: A shepherd’s widow sits <spot>. The hounds killed her husband for sport, and take somebody every year. Only <foe> ever did anything.
        rumour: A woman in black brings the gamekeeper’s dinner to <where> each day.
      - text: A nosebag of black oats is hidden <nook>. <want> breeds the nightmares himself, to have something to chase, and will go on doing so.
        rumour: Somebody with antlers has been putting out feed at <where>.
      wandering: Something with your teacher’s voice and too many knees is avoiding <want>.
      beyond: Until the nightmares came, <foe> reared pheasants here, and what was left behind would change his mind about hounds.
