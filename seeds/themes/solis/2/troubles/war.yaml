troubles:
  war:
    about: Old soldiers, still fighting a finished war.
    signs:
    - A uniform has been spread to dry <spot>, more patch than coat.
    - Someone’s tin medal lies <nook>, awarded For Still Being Here.
    - The dummy sentry <spot> has a real pike, which falls on whoever salutes.
    - Thirty years of days are notched on a tent pole <spot>.
    - Rusted muskets are stacked <spot>, and hung with strings of onions.
    - Army biscuits are stowed <nook>, hard enough to stop a bullet. One has.
    - Knee-high string, hung with mess tins, waits <spot> for a careless shin.
    - A slate lies <nook>, listing passwords. The latest is Lumbago.
    - An army mule dozes <spot>. It will carry anything for whoever shouts loudest.
    - Six helmets rest on six stakes <spot>, polished this morning.
    - Hidden <nook> is a sweetheart’s portrait, kissed quite blank.
    - Two countries that no longer exist fill a map left <nook>.
    - Bullets cast from spoons are stored <nook>. One shows a hallmark.
    - Bootprints march in step <spot>, accompanied by the dots of a walking stick.
    - Folded <nook> is a white flag, cut from a nightshirt and never used.
    - Packed <nook> are a surgeon’s clean bandages, saw and reading glasses.
    spread:
    - Old soldiers patrolled this place for years before the trouble with <foe>, and left useful things wherever they halted.
    - Army chalk marks run from here towards <want>, left by people who expected to come back for their kit.
    - Both sides claimed this place in the war, and <foe> has never conceded the point. Nobody has cleared up after either.
    - This place appears as Objective Four on a map belonging to <want>, with a note that anything portable is worth taking.
    - Army foragers went through here long before <foe> caused any alarm, and were chased out too quickly to take everything they had found.
    - Long ago <want> spent a bad winter of the war here, and will not say what had to be abandoned.
    wandering:
    - A carrier pigeon, too old to fly, delivers its dispatch on foot.
    - Two grey stretcher-bearers, desperate for a casualty, ask whether that limp is new.
    - A camp cook requisitions your provisions, paying in a dead king’s banknotes.
    - One deserter, disguised as a haystack since the war, asks who won.
    plots:
    - titles: [The Last Parade, One Keg and a Match, Nothing Left for the Enemy]
      scale: place
      avoid: [fortress, hollow-tree, library, mint]
      shape: heist
      opening: Captain Brandt’s company has retreated here, still fighting a war that ended thirty years ago. In a temper she ordered the position blown up tonight, and is too proud to withdraw it. Sergeant Moll has the keg, and forty old soldiers mean to stand to attention round it.
      hook: A white-haired officer stops you, looking the other way. She cannot countermand an order, she says. But if some civilians were to steal the powder before dusk, and not kill any of her men, the pay chest might be left unlocked.
      rule: The old soldiers obey any bugle call at once, whoever blows it. One blast is Charge, two are Retreat and three are Dinner.
      rulings:
      - Anything that hoots will do. They obey for a minute, then look for the bugler.
      - Each call fools them once. After that it must come from a different instrument.
      tick: whenever the party is caught with an instrument
      solution:
      - The party scouts the position, and quietly collects things that hoot.
      - They send the company marching to and fro, until the keg at <at deep> is unguarded.
      - They run off with it, lit.
      showdown:
        begins: Moll lights the fuse, which is sealed in a tin tube, and bars the way. It burns for six rounds.
        each-round: Moll attacks whoever has the keg. The pikemen return two at a time, unless a new call sends them off.
        won: Hold the keg under water, or prise off the tube, which takes three rounds. With the sand keg swapped in, just stand to attention.
        lost: The keg can still be thrown down something, in the last round. Everyone within one path is hurt [harm 2 dodge].
      pieces:
        brandt:
          who: Captain Brandt
          at: near
          look: A straight-backed old woman in a patched coat.
          text: She studies a map <spot>, upside down.
          wants: to be disobeyed
          manner: Whistles the calls, as if to herself. In front of her men she must order the party shot.
          threat: {rank: 3, armour: 1}
        pickets:
          who: the pickets
          at: hub
          look: Four greybeards with muskets, behind a very well-kept barricade.
          text: They keep watch <spot>.
          wants: the password
          manner: Fire on anyone without the password, which is Turnip. They are deaf, and shout it to each other.
          threat: {rank: 2, number: 4}
          special: One volley, then a long reload [harm 3 dodge].
        moll:
          who: Moll’s pikemen
          at: deep
          look: Eight old pikemen round a keg, and a sergeant with a slow match.
          text: They stand <spot>.
          wants: to go up with honour
          manner: Arrest all comers. Moll ignores bugles, and lights the fuse if he is left alone with enemies. It burns for one minute.
          threat: {rank: 2, number: 8, armour: 2}
          special: Moll is still a champion [threat 3]. The keg kills [harm 3 dodge].
      uses:
      - Lying <nook> is <horn>, with the company’s badge on it.
      - A whistling kettle stands <spot>, by a fire. It will give one long blast, some minutes after it is put on.
      - A goose [threat 1] is penned <spot>, among tripwires [harm 2 dodge]. It honks once for each squeeze.
      levers:
      - at: side
        text: A hamper lies <nook>, labelled Officers Only, and full of thirty years’ delicacies. Shown it, the pikemen mutiny.
        snag: They go to lynch Brandt, who must be got out of the way. Moll stays with the keg.
        rumour: Something at <where> smells much better than army biscuit.
      - at: far
        text: A keg of black sand stands <spot>, used for drill. Swapped for the real one, it would let honour be satisfied.
        snag: It takes two to carry. Moll looks away only to salute the flag, which someone must raise.
        rumour: The recruits used to practise with something at <where>.
      secrets:
      - at: far
        text: The order to go home lies <nook>, thirty years old, and signed for by Moll. He has no home, and hid it.
        out: When the keg is lost, Moll’s cap falls off, and the order to go home falls out. Only the party sees. He begs them with his eyes.
        end: If Brandt sees the order, the company goes home to strangers, and Moll is shot. Otherwise the war goes on, harmlessly.
        rumour: The sergeant visits <where> every year, alone.
      steps:
      - text: The pickets go on patrol, and fire a volley at the first civilians that they see.
        move: {pickets: far}
      - text: Moll parades the keg to the middle of the position, with an escort.
        move: {moll: hub}
      - text: The whole company falls in round the keg, shooting at any civilian. Brandt takes her place in front.
        move: {pickets: moll, brandt: moll}
      - text: The powder goes up, and the company with it.
        move: {moll: gone, pickets: gone, brandt: gone}
      gate:
        text: A cannon covers this way, with a gunner [threat 2] asleep on the lanyard [harm 3 dodge].
        ways: Sound Dinner, crawl under the muzzle, or wet the touch hole.
      wandering:
      - A cavalryman [threat 3] charges past, on foot, his horse having died in the spring.
      - A thirty-year-old mine clicks under somebody’s boot [harm 2 dodge].
      - The drummer boy, now forty-five, asks whether it will hurt.
      errands:
      - goal: the enemy
        lead: A white handkerchief hangs at the way in.
        text: The last enemy soldier [threat 2] lives <spot>, behind many traps [harm 2 dodge], and keeps bees. He would surrender to Brandt for a pair of boots. A victory cancels her order.
      - goal: the colonel’s trumpet
        lead: A tarnished tassel lies at the way in.
        text: A silver trumpet [worth 2] lies <spot>, in the grip of the colonel’s ghost [threat 3]. Its calls work every time, and even on Moll.
      ends:
      - If nobody blows up, the pay chest [worth 3] is unlocked. Brandt reports a daring enemy raid, and mentions the party in dispatches.
      - If they do, it rains medals over three parishes.
    - titles: [The Siege of Two, The Drainpipe Cannon, Last of Their Armies]
      avoid: [bathhouse, caravanserai, fortress, glasshouse, kilns, library, mint, playhouse]
      shape: two-factions
      opening: Corporal Ives and Gunner Oda, the last soldiers of their armies, have besieged each other here for thirty years. Each has trapped half of the place. Now Oda has built a cannon out of drainpipe, and it will burst and kill her. Ives has dug a mine, which will bury him.
      hook: A man in a saucepan recruits you, at musket point. The enemy has a cannon, he says, and the silly old woman is going to hurt herself. Capture her alive by dusk, and you may have his musket, which never misses.
      rule: Every trap here is marked, by treaty. Ives’s have a red rag, and Oda’s a blue. Each soldier steps boldly past their own colour.
      rulings:
      - Moving a rag moves where they tread. Every location has one trap [harm 2 dodge].
      - At a shout of “Tea”, both stop fighting for five minutes. It works once in each step.
      tick: whenever a trap goes off
      solution:
      - Ives, at <at near>, and Oda, at <at deep>, each enlist the party against the other.
      - The party runs messages, swaps rags and double-crosses both, in a place full of traps.
      - They stop the last battle, from the middle of it.
      showdown:
        begins: When either is cornered, the other attacks to save them. Oda lights the cannon, which will burst in four rounds.
        each-round: Ives shoots one of the party in the leg. Oda throws a grenade. The goat butts somebody towards a trap.
        won: Pull the fuse, and get both into traps, or one to surrender. Tea stops everything but the fuse.
        lost: The cannon bursts [harm 3 dodge]. Oda is buried, and Ives digs for her with his saucepan. She has three rounds of air.
      pieces:
        ives:
          who: Corporal Ives
          at: near
          look: A whiskery man in a saucepan, with earth on his knees.
          text: He keeps watch <spot>.
          wants: Oda safe, and beaten
          manner: Explains the rags. He shoots deserters in the leg, and anyone who really hurts Oda in the head. He will never surrender first.
          threat: {rank: 3, armour: 1}
          special: His musket never misses [harm 2 endure].
        oda:
          who: Gunner Oda
          at: deep
          look: A tiny, short-sighted woman beside a cracked drainpipe on wheels.
          text: She rams in more powder <spot>.
          wants: Ives safe, and beaten
          manner: Offers her medals [worth 3] for Ives, alive, before his tunnel falls in. She would yield with honour to a whole army.
          threat: {rank: 3, armour: 1}
          special: She throws jam-tin grenades [harm 2 dodge].
        goat:
          who: the mascot
          at: hub
          look: A huge old billy goat, in the remains of two uniforms.
          text: It chews something red <spot>.
          wants: rags
          manner: Has changed sides eleven times. It eats the rags off traps, butts people into them, and follows anyone with cloth.
          threat: {rank: 3}
      uses:
      - A bag of red and blue rags lies <nook>.
      - A net trap hangs <spot>, with a blue rag. It holds a person without harm, and can be moved.
      - Both armies’ pay [worth 3] lies <spot>, amid six traps whose rags have faded to grey [harm 3 dodge].
      levers:
      - at: side
        text: A drum and twenty helmets lie <spot>. With these the party could pass for an army, and Oda would surrender.
        snag: Ives believes it too, and comes to her rescue, shooting. He needs to be told or trapped first.
        rumour: There are enough hats at <where> for a regiment.
      - at: far
        text: Thirty birthday cards for Ives lie <nook>, never sent. If he read them, he would surrender at once.
        snag: Oda would sooner die, and grenades whoever has them. He cannot read, so it must be done aloud.
        rumour: The enemy goes to <where> once a year, and comes back cross.
      secrets:
      - at: side
        text: The peace treaty lies <nook>. Ives hid it, because by its terms his side lost, and he is to be shot as a bandit.
        out: When either surrenders, Oda says that she must now report to headquarters. Ives goes white, and hands the party the treaty. It would have him shot.
        end: If the war is reported over, a provost comes for Ives. A siege with shared meals could go on for ever.
        rumour: Ives buried a paper at <where>, long ago.
      steps:
      - text: The goat goes grazing. Two locations now have traps with no rags.
        move: {goat: side}
      - text: Ives creeps off to his mine, and sets off a small one under the party as a diversion [harm 2 dodge].
        move: {ives: far}
      - text: Oda wheels her cannon out, lobbing grenades ahead of her. Ives crawls into his tunnel beneath it.
        move: {oda: hub, ives: hub}
      - text: The cannon bursts, and the tunnel falls in. They are buried together.
        move: {oda: gone, ives: gone}
      gate:
        text: No man’s land crosses here, thirty years deep in wire and bells [harm 1 dodge]. Both sides shoot at the bells.
        ways: Call Tea, muffle the bells, or send the goat first.
      wandering:
      - A grenade from some years ago finally goes off [harm 2 dodge].
      - Oda’s trained ferrets [threat 1] arrive, with a lit fuse.
      - Three scrap dealers [threat 2] are waiting for both to die, and might hurry it.
      errands:
      - goal: a general
        lead: A staff carriage is rotting at the way in.
        text: A senile general lives <spot>, with a fierce batman [threat 3]. Nobody recalls which side he was on. Both soldiers would obey him, if he could be taught the words “Stand down”.
      - goal: the powder store
        lead: A blue rag and a red one hang side by side.
        text: Both soldiers draw powder from one barrel <spot>, on alternate days. It is trapped twice [harm 2 dodge]. Wetting it makes both the cannon and the mine fizzle.
      ends:
      - If both live, they open a tea shop with a line down the middle. The party gets the musket [worth 3].
      - If one dies, the other keeps up both sides of the siege.
    - titles: [Attack on Receipt, The Slowest Dispatch, Thirty Years in the Post]
      avoid: [abbey, fortress, mint]
      shape: hunter
      opening: A regiment, left without orders, grew old and married the enemy. Now Courier Vasko has reached its reunion here, thirty years late, with the order to attack. The colonel must obey if he puts it in her hand. Nothing has ever stopped him, and nothing can kill him until he delivers.
      hook: A grandmother in a colonel’s hat pulls you behind a bush. A man is coming with a letter, she says, and if she gets it she must massacre her in-laws. Keep him off her until he can be got rid of, and you may have her charger.
      rule: Vasko makes for whoever wears the colonel’s hat, and must stop to return any salute.
      rulings:
      - Each person’s salute holds him once, for a count of ten. The hat must be on a head.
      - If he finds the wrong person under the hat, he attacks them as a spy.
      tick: whenever Vasko catches a false colonel
      solution:
      - The party borrows the colonel’s hat, at <at hub>, and runs with it in relays.
      - They keep Vasko going in circles, and the diehards away from him, while they prepare a way to stop him.
      - They let him catch up.
      showdown:
        begins: Vasko corners the hat, and draws his sabre. The diehards arrive, dragging the real colonel.
        each-round: He cuts at the hat’s wearer, unless someone new salutes. The diehards attack, and haul the colonel ten feet nearer. She is thirty feet off.
        won: The second courier needs two rounds to gasp out the recall. A false general needs three, for three questions.
        lost: The colonel has the letter. She will take a whole step to find her spectacles, if somebody hides them.
      pieces:
        vasko:
          who: Courier Vasko
          at: near
          look: A scarecrow in rags and a perfect satchel, with a drawn sabre.
          text: He binds his feet <spot>.
          wants: a signature
          manner: Asks the way politely, and cuts down whoever delays him. With no hat in sight, he questions people until he finds the colonel.
          threat: {rank: 5}
          special: He goes through any barrier in a minute [harm 3 dodge].
        colonel:
          who: Colonel Adeyo
          at: hub
          look: A stout grandmother with a baby on each arm, and a plumed hat.
          text: She is hiding <spot>, badly.
          wants: not to be found
          manner: Lends the hat, and explains about salutes. She cannot lie to a direct question, or refuse the letter.
          threat: {rank: 2}
        major:
          who: Major Stroud’s diehards
          at: side
          look: Five old bachelors, who have kept their swords sharp.
          text: They drink apart <spot>.
          wants: their war at last
          manner: Never married, and want the order delivered. They guide Vasko, and fight to get the hat back on the colonel. They fear their sisters.
          threat: {rank: 2, number: 5, armour: 1}
      uses:
      - Twelve grandchildren play <spot>. Each can be taught to salute, for a sweet.
      - The regimental ram [threat 3] is tethered <spot>. It has a head, and is very fast.
      - A deep pit of roasting coals lies <spot> [harm 2 dodge]. Vasko would need a whole step to climb out.
      levers:
      - at: far
        text: A second courier has collapsed <spot>, with the recall. He has been an hour behind Vasko for thirty years.
        snag: He must hand it over himself, and has to be carried. The diehards will kill him if they learn what he has.
        rumour: Another ragged man has fallen down at <where>.
      - at: deep
        text: The regimental stamp lies <nook>, with a general’s coat. A general could sign for the letter, and burn it.
        snag: Vasko asks three questions about the regiment, which the colonel could answer. At one mistake he attacks.
        rumour: The old headquarters things are stored at <where>.
      secrets:
      - at: side
        text: Vasko’s mother rests <spot>. Her other son is in prison as surety, and goes free only when Vasko reports an attack.
        out: Once stopped, Vasko weeps. His brother stays in prison until he reports that the attack took place. He cannot lie, but he might be shown something.
        end: If the party stages a battle, with both families playing dead, the brother is freed. Otherwise he is not.
        rumour: A very old woman has followed the courier to <where>.
      steps:
      - text: Vasko picks up the trail, and marches to the hat. The colonel slips away.
        move: {vasko: hub, colonel: deep}
      - text: The diehards hunt for the hat, with sabres out.
        move: {major: far}
      - text: The diehards seize the colonel, and shout for Vasko. He comes through anyone in between.
        move: {major: colonel, vasko: colonel}
      - text: The order is read. The regiment, in tears, marches on its in-laws.
        move: {vasko: gone, colonel: gone, major: gone}
      gate:
        text: Two old sentries [threat 2 armour 1] cross halberds here, and pass only officers and cake.
        ways: Wear the hat, bring cake, or let Vasko go through them first.
      wandering:
      - Three in-laws [threat 2] have heard about the letter, and mean to strike first.
      - A conga of veterans sweeps the party one path along, towards Vasko.
      - The colonel’s charger [threat 3] bites anybody else who wears her hat.
      errands:
      - goal: the colonel’s discharge
        lead: An old mailbag lies at the way in.
        text: A heap of undelivered post lies <spot>, with rats [threat 2] nesting in it. It includes Adeyo’s retirement, dated before the order. Vasko must then take his letter back to the sender.
      - goal: the false signposts
        lead: A signpost here points both ways to the same place.
        text: A scout [threat 3] camps <spot>, who has misdirected Vasko for thirty years and is on strike. Paid or praised, he sends him off again, for three years.
      ends:
      - If the order is never delivered, the party gets the charger [worth 3], and a place at every reunion.
      - If it is, the regiment loses, on purpose, with eleven dead.
