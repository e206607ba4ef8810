troubles:
  dragon:
    signs:
    - A dragon’s milk tooth lies <nook>, too hot to pocket.
    - Scorch marks <spot> show somebody practising, and slowly improving.
    - Three buttons and a spoon are arranged <nook>, as a beginner’s hoard.
    - An anvil <spot> has been used for teething.
    - Shed scales have collected <nook>, soft as fingernails and perfectly fireproof.
    - A long skid ends <spot>, where a landing went wrong.
    - Smoke rings hang <spot>, solid enough to carry a hat.
    - Eggshell is stowed <nook>. Any liquid poured into it boils at once.
    - Buckets of sand stand ready <spot>. The nearest has turned to glass.
    - A picture book lies <nook>, with the knight bitten out of every page.
    - Cats lie heaped <spot>, where something very warm once took a nap.
    - Height marks climb a charred post <spot>, dated hours apart.
    - Hidden <nook> is a blacksmith’s glove, with a feeding bottle fused to it.
    - A slate <spot> bears a young dragon’s first riddle. The answer is plainly Sheep.
    - A potted dragon’s ember waits <nook>. It will light a lantern for a year.
    - A scarecrow in a saucepan lies <spot>, pounced on many times.
    spread:
    - The young dragon hatched here, before anyone had reason to fear <foe>, and buried its first treasures in several obvious places.
    - Small sooty footprints lead from here towards <want>, and whatever was being dragged along did not get far.
    - People have been hiding their gold in this place since they heard about <foe>, and some have forgotten exactly where.
    - This place is warm to the touch from the dragon’s last visit. Treasure hunters have been asking <want> the way.
    - A dragon scholar followed the affair of <foe> from here, at what she had calculated to be a safe distance. She left running.
    - The dragon first tried its wings here, before things went wrong for <want>, and every crash shook something valuable loose.
    wandering:
    - A sheep trots by, shorn on one side and gently smoking.
    - Volunteer firemen, exhausted, beat you with brooms as a precaution.
    - An apothecary with tweezers is gathering scales, and accuses you of poaching.
    - A boy with a wooden sword has run away to fight the dragon.
    plots:
    - titles:
      - Keeping Her Warm
      - A Hoard of One
      - The Charcoal Burner’s Child
      avoid: [ashlands, bathhouse, desert, glacier, kilns, library, lighthouse, saltmine, watermill]
      opening: A woman who raised a dragon died here on Sunday. It thinks that she is only cold, and every hour it tries a little harder to warm her.
      clock:
      - The air grows hot, and candles slump.
      - Cloth scorches, and metal is painful to hold.
      - The dragon gives all its fire. Everything near it burns too.
      want:
        who: Ishaan
        text: Ishaan waits <spot> with a shroud and blistered hands. He offers his inheritance to whoever brings his mother away from <foe> for burial.
      foe:
        who: the dragon
        text: The dragon, pony-sized, cradles the woman’s body <spot>, burning whoever says Dead. It might heed a gentler telling, or leave her for someone colder.
      levers:
      - text: The dead woman left a bedtime story <nook>, explaining her death. Read it to <foe>, whatever happens to your eyebrows, and it will understand.
        rumour: In her last week she took pen and ink to <where>, alone.
      - text: An orphaned lamb shivers <spot>. Set it down where <foe> can hear, and the dragon will leave the body to warm the living.
        rumour: Something has been bleating at <where> since yesterday, more faintly each time.
      secrets:
      - text: A slayer crouches <spot>, hired by <want>. The moment that <foe> puts down the body, she will spear its unguarded belly.
        rumour: A woman at <where> is oiling a very long spear, and seems in no hurry.
      - text: A neighbour dithers <spot> with the dead woman’s last wish, to be cremated by <foe>. <want> believes that would damn her, and will fight.
        rumour: The old woman told her wishes to someone at <where>, since her son never listened.
      wandering: A mourner, badly burned by <foe>, had only wanted to bring some flowers.
      beyond: The old woman nursed <foe> here through its first winter, and what would coax it from her side is here too.
    - titles:
      - The Empty Skin
      - First Moult
      - What Crawled Off
      avoid: [ashlands, bathhouse, desert, kilns, library, lighthouse, saltmine, watermill]
      opening: A young dragon has shed its first skin here. The skin got up, kept the fire, and is looking for somebody to go inside it.
      clock:
      - A dry rustling passes close by, and stops when you do.
      - Someone screams, muffled, and then there is a roar.
      - The skin closes on its wearer for good, and flies.
      want:
        who: the dragonet
        text: The dragonet huddles <spot>, pink, soft and freezing. It promises a hundred years’ friendship to whoever gets its fire back from <foe>.
      foe:
        who: the Slough
        text: The Slough, the empty skin, stalks about <spot>. It engulfs anyone warm, and cooks them. It would split if overfilled, and cannot grip grease.
      levers:
      - text: A tailor’s dummy stands <spot>, built for a very stout mayor. Warm it, give it a voice, and <foe> will split getting it on.
        rumour: A tailor ran from <where>, leaving his largest customer behind.
      - text: A crock of goose fat waits <nook>. Basted with it, a volunteer could slip into <foe>, seize the flame and slither out.
        rumour: One cook was swallowed near <where>, and shot straight out again.
      secrets:
      - text: A burned shepherd lies <spot>. He says that <want> torched his village for fun, and has been sweet only since losing the fire.
        rumour: A bandaged man at <where> hopes that the little beast stays cold.
      - text: A lame seamstress sits <spot>, sewing a fireproof suit. Wearing <foe>, she could fly. She begs you to leave it its fire.
        rumour: Someone at <where> has been asking how wide the wings are.
      wandering: A singed dog, tried on by <foe> and rejected, presses against your legs.
      beyond: In its first hour <foe> blundered through here, trying things on, and those who fled left behind a way to beat it.
    - titles:
      - Compound Interest
      - The Bank of Little Ruin
      - A Growing Concern
      avoid: [desert, mountain-pass, old-forest]
      opening: A dragon grows to fit its hoard. A banker is keeping the county’s savings under a tiny one here, and tonight’s royal deposit will make her a monster.
      clock:
      - Coins slither, and a squeaky voice breaks.
      - Iron chests thud down. The king’s gold has come early.
      - The dragon grows a mile long, and forgets everyone she liked.
      want:
        who: Farthing
        text: Farthing, the dragon, whimpers <spot>, atop everyone’s savings. She wants to stay small, and offers her first coin to whoever ruins <foe>.
      foe:
        who: Banker Mendonca
        text: Banker Mendonca receives depositors <spot>, flanked by crossbowmen, and jails critics for debt. A bank run or an audit would close him.
      levers:
      - text: The county’s worst gossip sits <spot>, short of material. Hint that <foe> has been pricing fast horses, and every saver will come running.
        rumour: A woman at <where> knows everybody’s business, but has heard nothing since Friday.
      - text: A cashier has hidden the true books <nook>, with <garb>. Dress as an auditor, read one page aloud, and <foe> bolts.
        rumour: The cashier resigned at <where>, leaving something heavy and a forwarding address.
      secrets:
      - text: A washerwoman clutches her passbook <spot>. <want> has absorbed half the gold. If <foe> is ruined, the slowest savers get nothing.
        rumour: An old woman is walking to <where> to visit her eight crowns.
      - text: A royal envoy paces <spot>. An old dragon will attack in spring, and <foe> is growing <want> on purpose, as the kingdom’s only defence.
        rumour: The king’s messenger told the banker something at <where>, and both sat down.
      wandering: Touting for <foe>, a teller offers six per cent and a toasting fork.
      beyond: The bank had its first office here, and <foe> moved out too fast to silence everything that could ruin him.
