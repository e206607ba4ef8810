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
      avoid: [bathhouse, fortress, hollow-tree, library, mint, playhouse]
      shape: heist
      opening: Captain Brandt’s company, still fighting a war that ended thirty years ago, has captured this place. In a temper she ordered it blown up tonight, and is too proud to withdraw the order. Sergeant Moll has the powder keg, and the men mean to stand to attention round it.
      hook: A white-haired officer stops you, looking the other way. She cannot countermand an order, she says. But if some civilians were to steal the powder before dusk, and not kill any of her men, the pay chest might be left unlocked.
      rule: The old soldiers obey any bugle call for a round, whoever blows it. One blast is Charge, two are Retreat and three are Dinner.
      rulings:
      - Charge sends them one location towards the sound, Retreat one away, and Dinner sits them down.
      - A bottle or pipe is good for one call, and each location has one. A bare voice will not do.
      - Moll obeys too, and takes the keg along.
      tick: when the pickets fire
      solution:
      - The party gets Brandt’s hints, collects things that hoot, and passes the pickets.
      - They lure the pikemen away with the hamper, and find a keg of sand.
      - They rob Moll without his noticing, and are shot for it.
      showdown:
        begins: Moll holds his last inspection, hugging the keg. He takes anyone who stands up straight for a recruit.
        each-round: A pikeman demands a salute and the password (Turnip), and jabs anyone who fumbles. Moll pats his keg, and attacks the nearest stranger if it feels wrong.
        won: Get the powder out through <at door>, leaving Moll with something else to hug.
        lost: Moll sees the trick, dives on the powder, and lights it [harm 3 dodge]. He dies, and the pay chest stays locked.
        after: Honour requires that the thieves be shot, at <at hub>. Brandt allows ten minutes’ parole. The pickets stack their muskets [harm 3 dodge] at <at side>, under one sentry. Draw the bullets unnoticed, then die convincingly.
      pieces:
        brandt:
          who: Captain Brandt
          at: door
          look: A straight-backed old woman in a patched coat.
          text: She studies a map <spot>, upside down.
          wants: to be disobeyed
          manner: Recites the bugle calls, as if to herself. She will not hear of peace. Before her men, she must order the party shot.
          threat: {rank: 3, armour: 1}
        pickets:
          who: the pickets
          at: hub
          look: Four greybeards with muskets, behind a very well-kept barricade.
          text: They keep watch <spot>.
          wants: the password
          manner: Fire on anyone without the password, which is Turnip. They shout it to each other.
          threat: {rank: 2, number: 4}
          special: One volley [harm 3 dodge], then bayonets.
        moll:
          who: Sergeant Moll
          at: deep
          look: A vast old sergeant, hugging a keg.
          text: He stands <spot>.
          wants: to go up with honour
          manner: Calls peace an enemy trick. He puts the keg down only to salute the flag.
          threat: {rank: 3, armour: 2}
        pikes:
          who: the pikemen
          at: deep
          look: Six thin old pikemen.
          text: They drill <spot>.
          wants: a square meal
          manner: Arrest anyone who looks civilian.
          threat: {rank: 2, number: 6, armour: 1}
      uses:
      - Lying <nook> is <horn>, good for three calls.
      - A whistling kettle stands <spot>, by a fire. Put on, it sounds Charge a little later.
      - A goose [threat 1] is penned <spot>, among tripwires [harm 2 dodge]. Squeezed, it honks any call, twice at most.
      levers:
      - at: side
        text: A hamper lies <nook>, labelled Officers Only, and full of delicacies. Told of it, the pikemen desert Moll.
        snag: They go to lynch Brandt, who must be hidden first.
        rumour: Something at <where> smells much better than army biscuit.
      - at: far
        text: A keg of black sand stands <spot>. Moll could not tell it from his own.
        snag: He lets go to salute the flag. Brandt would lend it, but somebody must raise it in full view.
        rumour: The recruits used to practise with something at <where>.
      secrets:
      - at: far
        text: A receipt lies <nook>, thirty years old. Moll signed for the order to go home.
        out: When nothing explodes, Moll bares his head, and out falls the order to go home. He hid it, having no home. Give it to Brandt, or give it back?
        when: after
        end: If Brandt reads it, the company goes home to strangers, and Moll is shot. Otherwise the war goes on, harmlessly.
        rumour: The sergeant visits <where> every evening, alone.
      steps:
      - text: The pickets go on patrol, and fire at any civilian.
        move: {pickets: far}
      - text: Moll and the pikemen parade the keg to the middle of the position.
        move: {moll: hub, pikes: hub}
      - text: The whole company falls in round the keg, shooting at onlookers.
        move: {pickets: moll, brandt: moll}
      - text: The powder goes up, and the company with it.
        move: {moll: gone, pikes: gone, pickets: gone, brandt: gone}
      gate:
        text: A cannon covers this way, with a gunner [threat 2] asleep on the lanyard [harm 3 dodge].
        ways: Sound Dinner, crawl under the muzzle, or wet the touch hole.
      wandering:
      - A cavalryman [threat 3] charges past, on foot, his horse having died in the spring.
      - A rusty mine clicks under somebody’s boot [harm 2 dodge].
      - The drummer boy, now forty-five, asks whether it will hurt.
      errands:
      - goal: the enemy
        lead: A white handkerchief hangs at the way in.
        text: The last enemy soldier [threat 2] has tailed the company here, and camps <spot>, behind traps [harm 2 dodge]. He would surrender to Brandt for a pair of boots. A victory cancels her order.
      - goal: the colonel’s trumpet
        lead: A tarnished tassel lies at the way in.
        text: A silver trumpet [worth 2] lies <spot>, in the grip of the colonel’s ghost [threat 3]. Its calls work every time.
      ends:
      - If the powder is stolen, the pay chest [worth 3] is unlocked. Brandt reports a daring enemy raid.
      - If the company goes up, it rains medals over three parishes.
    - titles: [The Siege of Two, The Drainpipe Cannon, Last of Their Armies]
      avoid: [abbey, bathhouse, caravanserai, catacombs, fortress, glacier, glasshouse, hollow-tree, kilns, library, mint, observatory, playhouse, saltmine, sea-caves, watermill]
      shape: two-factions
      opening: Corporal Ives and Gunner Oda, the last soldiers of their armies, have besieged each other here for thirty years. Now Oda has built a cannon out of drainpipe, which will burst and kill her. Ives has dug a tunnel and filled it with powder. This mine will bury him.
      hook: A man in a saucepan recruits you, at musket point. The enemy has a cannon, he says, and the silly old woman is going to hurt herself. Disarm her by dusk, and you may have his musket, which never misses.
      rule: Every location has one mantrap [harm 2 dodge], marked by treaty with a rag, and both soldiers trust the rags completely.
      rulings:
      - Whoever keeps clear of the rag is safe, unless it has been moved.
      - Moving one takes a round. The next soldier to pass is caught, and loses a round.
      - The goat smells traps, and never treads on one.
      tick: when either soldier catches the party moving a rag
      solution:
      - Ives enlists the party at <at door>. They learn the rags, and meet the goat.
      - Oda makes a counter-offer. They find an army at <at side>, and the cards at <at far>.
      - They hold peace talks, then chase the goat through unmarked traps.
      showdown:
        begins: Both soldiers come to <at hub>, under a white flag. Oda brings her cannon, and a lit match.
        each-round: Any hint that one of them has lost gets the speaker a musket ball or a grenade. After each refused offer, the goat butts somebody into a trap.
        won: Agree a peace. Ives gives up his mine once he believes that Oda cares. Oda gives up her cannon if she can surrender to somebody else’s army.
        lost: At the third refusal, Oda fires, and the cannon bursts [harm 3 dodge]. Ives digs her out with his saucepan, too late.
        after: The goat has eaten every rag, and is at <at far>, chewing the trigger cord of Ives’s mine [harm 3 dodge]. Neither soldier remembers where the traps are. Probe a way there, and tempt it off with cloth.
      pieces:
        ives:
          who: Corporal Ives
          at: door
          look: A whiskery man in a saucepan, with earth on his knees.
          text: He keeps watch <spot>.
          wants: Oda safe, and beaten
          manner: Explains the rags, and shoots deserters in the leg. He gives up nothing until he believes that Oda cares for him.
          threat: {rank: 3, armour: 1}
          special: His musket never misses [harm 2 endure].
        oda:
          who: Gunner Oda
          at: deep
          look: A tiny, short-sighted woman beside a cracked drainpipe on wheels.
          text: She rams in more powder <spot>.
          wants: Ives safe, and beaten
          manner: Offers her medals [worth 3] for Ives, alive. She would surrender only to an army.
          threat: {rank: 3, armour: 1}
          special: She throws jam-tin grenades [harm 2 dodge].
        goat:
          who: the goat
          at: hub
          look: A huge old billy goat, in the remains of two uniforms.
          text: It chews something red <spot>.
          wants: rags
          manner: Is both armies’ mascot. It butts people into traps, and follows anyone with cloth.
          threat: {rank: 3}
      uses:
      - A bag of spare rags lies <nook>, for marking traps that are not there.
      - A net hangs <spot>. Laid on a trap, it holds the victim unhurt.
      - Both armies’ pay [worth 3] lies <spot>, on a bomb [harm 3 dodge] whose rag has rotted.
      levers:
      - at: side
        text: A drum and twenty helmets lie <spot>. Once the party has paraded in these, Oda takes them for an army, fit to surrender to.
        snag: She knows that armies have a mascot. The goat must march in front.
        rumour: There are enough hats at <where> for a regiment.
      - at: far
        text: Thirty birthday cards from Oda to Ives lie <nook>, never sent. Once he has heard them, he will give up his mine.
        snag: He cannot read, and shoots any reader who laughs.
        rumour: Oda goes to <where> once a year, and comes back cross.
      secrets:
      - at: side
        text: The peace treaty lies <nook>. Ives hid it, because by its terms his side lost, and he is to be shot as a bandit.
        out: Oda says that she must now report to headquarters. Ives goes white, and slips the party a treaty that would have him shot. Report the peace, or talk them into a rematch?
        when: after
        end: If the war is reported over, a provost comes for Ives. A siege with shared meals could go on for ever.
        rumour: Ives buried a paper at <where>, long ago.
      steps:
      - text: The goat eats the rag at <at side>, leaving that trap unmarked.
        move: {goat: side}
      - text: Ives creeps off to his mine, and rolls a bomb at the party as a diversion [harm 2 dodge].
        move: {ives: far}
      - text: Oda wheels her cannon out, lobbing grenades ahead of her. Ives tunnels along until he is beneath it.
        move: {oda: hub, ives: hub}
      - text: The cannon bursts, and the tunnel falls in. They are buried together.
        move: {oda: gone, ives: gone}
      gate:
        text: No man’s land crosses here, thirty years deep in wire and bells [harm 1 dodge]. Both sides shoot at the bells.
        ways: Wave something white, muffle the bells, or send the goat first.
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
      scale: place
      avoid: [abbey, bathhouse, catacombs, fortress, glacier, kilns, library, mint, observatory, saltmine, sea-caves]
      shape: hunter
      opening: A regiment, left without orders, grew old and married the enemy. It has hired this place for its reunion. Now Courier Vasko has arrived, thirty years late, with the order to attack. The colonel must obey if he puts it in her hand. Nothing can kill him until he delivers.
      hook: A grandmother in a colonel’s hat pulls you aside. A man is coming with a letter, she says, and if she gets it she must massacre her in-laws. Keep him off her until he can be got rid of, and you may have her charger.
      rule: Vasko marches at whoever wears the colonel’s hat, and halts for a round to return any salute.
      rulings:
      - He returns one salute from each person at each meeting.
      - Any head will do, but he attacks a false colonel. If nobody wears the hat, he makes for the real one.
      - Nobody can take the letter, but anyone who passes for a general may sign for it.
      tick: when the hat falls off
      solution:
      - The party borrows the hat at <at door>, and runs from Vasko in relays.
      - They learn what a general would know, from the coat, the second courier and the diehards.
      - They face Vasko’s three questions, then talk down the in-laws.
      showdown:
        begins: Wherever the hat’s wearer stands and claims to be a general, Vasko halts. He asks for the regiment’s motto, its worst defeat and the password.
        each-round: He meets each wrong answer with his sabre [harm 3 dodge], salute or no salute. The diehards fight to snatch the hat.
        won: Get two answers right. They are “After You”, Muddy Ford and “Marmalade”. Vasko hands over the letter, for the general to burn.
        lost: Vasko takes off the impostor’s saluting hand. The diehards lead him to the colonel.
        after: The in-laws have heard only that the letter came. Six [threat 2] have barricaded <at hub>, and the colonel’s deaf husband is loading a cannon [harm 3 dodge]. Get somebody over the barricade, to put a grandchild in his arms.
      pieces:
        vasko:
          who: Courier Vasko
          at: hub
          look: A scarecrow in rags and a perfect satchel, with a drawn sabre.
          text: He binds his feet <spot>.
          wants: a signature
          manner: Asks the way politely, and cuts down whoever delays him. He tests any general with three questions.
          threat: {rank: 5}
          special: His sabre goes through anything [harm 3 dodge].
        colonel:
          who: Colonel Adeyo
          at: door
          look: A stout grandmother with a baby on each arm, and a plumed hat.
          text: She is hiding <spot>, badly.
          wants: not to be found
          manner: Lends the hat, and explains salutes and generals. She has forgotten everything else military.
          threat: {rank: 2}
        major:
          who: the diehards
          at: side
          look: Five old bachelors, who have kept their swords sharp.
          text: They drink apart <spot>.
          wants: their war at last
          manner: Fight to get the hat back on the colonel. Offered a toast, they reminisce about the regiment’s worst defeat, Muddy Ford.
          threat: {rank: 2, number: 5, armour: 1}
      uses:
      - Twelve grandchildren play <spot>. Each can be taught to salute, for a sweet.
      - The regimental ram [threat 3] is tethered <spot>. In the hat, it would lead Vasko off for one scene.
      - A pit of roasting coals lies <spot> [harm 2 dodge]. Vasko would march straight in, and lose a round.
      levers:
      - at: far
        text: A second courier has collapsed <spot>, after chasing Vasko for thirty years. He has lost the recall, but knows the password, “Marmalade”.
        snag: He cannot speak without a drink, and the diehards have it all.
        rumour: Another ragged man has fallen down at <where>.
      - at: deep
        text: A general’s coat lies <nook>. The regiment’s motto, “After You”, is on its buttons.
        snag: The quartermaster [threat 3] issues nothing without the colonel’s signature.
        rumour: The old headquarters things are stored at <where>.
      secrets:
      - at: side
        text: Vasko’s mother rests <spot>. Her other son is in prison as surety, and goes free only when Vasko reports an attack.
        out: Vasko weeps. His brother stays in prison until he reports an attack. Have the reunion play dead, and lose its pensions, or send him home with the truth?
        when: after
        end: If they play dead, the brother is freed, and the regiment is poor. Otherwise he dies in prison.
        rumour: A very old woman has followed the courier to <where>.
      steps:
      - text: Vasko quickens his march after the hat. The colonel slips away to hide.
        move: {vasko: near, colonel: deep}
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
