troubles:
  war:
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
      opening: Captain Brandt’s company has retreated here, still fighting a war that ended thirty years ago. She has ordered the whole position blown up tonight.
      clock:
      - A drum beats slowly for the last parade.
      - Cracked voices sing the anthem, and the fuse is lit.
      - The powder goes up, and half the company with it.
      want:
        who: Captain Brandt
        text: Captain Brandt stands <spot>, regretting her order, too proud to withdraw it. Get the powder from <foe> and the pay chest is yours.
      foe:
        who: Sergeant Moll
        text: Sergeant Moll guards the powder <spot> with eight grey pikemen, arresting all comers. The right signal or a mutiny would shift him.
      levers:
      - text: Stowed <nook> is <food>, labelled Officers Only. Share it among the pikemen, and <foe> will have a mutiny to deal with.
        rumour: The pikemen mutter that the officers keep something better than biscuit at <where>.
      - text: The company bugler has left <horn> <nook>. Three blasts mean Retreat Without Baggage, and <foe> obeys signals before he can think.
        rumour: Their bugler lost his last tooth near <where>, and resigned on the spot.
      secrets:
      - text: The order to go home lies <nook>, signed for and hidden by <foe>. He has no home. If <want> learns, she will hang him.
        rumour: The sergeant goes alone to <where> to reread something, and comes back shouting.
      - text: The paymaster, weeping <spot>, says the chest promised by <want> holds thirty years of the men’s wages. They have nothing else to retire on.
        rumour: Every pay day, a man goes to <where> and does the same sum twice.
      wandering: A drummer boy of forty-two, sent by <foe>, pays out fuse behind him.
      beyond: The company was billeted here first, and left behind something that could part <foe> from his powder.
    - titles: [The Siege of Two, The Drainpipe Cannon, Last of Their Armies]
      avoid: [bathhouse, caravanserai, fortress, glasshouse, kilns, library, mint, playhouse]
      opening: Two old soldiers, the last still fighting on either side, have besieged each other here for thirty years. One has finally built a cannon.
      clock:
      - Terms are bellowed, misheard, repeated and refused.
      - A ranging shot whistles over and takes someone’s hat.
      - The cannon bursts, and Gunner Oda with it.
      want:
        who: Corporal Ives
        text: Corporal Ives waits <spot>, wearing a saucepan. He offers his musket, which never misses, for the surrender of <foe>, alive and cross.
      foe:
        who: Gunner Oda
        text: Gunner Oda crouches <spot>, match lit, squinting along a cannon made of drainpipe. It is visibly cracked. She would yield to an army.
      levers:
      - text: Captured long ago and left <nook> is <horn>. Sounded from three different places, it would convince <foe> that she is surrounded.
        rumour: One man made the noise of a regiment at <where>, until his wind failed.
      - text: Stowed <nook> is <garb>. Being very short-sighted, <foe> would take its wearer for a general, and any companions for an army.
        rumour: The gunner once saluted some washing near <where>, and held it for an hour.
      secrets:
      - text: Thirty birthday cards for <want> are hidden <nook>, where <foe> lost her nerve each year. Shown them, he would surrender, and keep his musket.
        rumour: Once a year the gunner creeps to <where>, unarmed, with her hair brushed.
      - text: The peace treaty lies <nook>. <want> hid it, because his side lost. By its terms, whoever helps him is a bandit.
        rumour: The corporal carried something with ribbons on to <where>, and came back looking ill.
      wandering: A goat carries today’s insult to <foe>, along with some cough mixture.
      beyond: Early in the siege, a raid spilled over into this place. Something left behind once brought <foe> within a minute of surrendering.
    - titles: [Attack on Receipt, The Slowest Dispatch, Thirty Years in the Post]
      avoid: [abbey, fortress, mint]
      opening: A regiment, left without orders, grew old and married the enemy. Now Courier Vasko has reached its reunion here, thirty years late, with the order to attack.
      clock:
      - A hoarse voice calls for the commanding officer.
      - Grindstones start up as old soldiers sadly sharpen their sabres.
      - The order is read. The regiment marches on its in-laws.
      want:
        who: Colonel Adeyo
        text: Colonel Adeyo hides <spot>, disguised as a grandmother, which she is. She must obey whatever <foe> delivers. Prevent it, and take her charger.
      foe:
        who: Courier Vasko
        text: Courier Vasko binds his feet <spot>, sabre drawn. He has outfought everyone who delayed him. A receipt or a recall would stop him.
      levers:
      - text: The regimental stamp has been left <nook>, beside <garb>. Dress up, pass for a general, and give <foe> his receipt.
        rumour: The colonel hid something near <where>, and has not stamped a paper since.
      - text: A second courier has collapsed <spot>, holding the recall. He has been an hour behind <foe> for thirty years. Carry him there.
        rumour: Wherever that courier goes, wheezing follows. It was last heard at <where>.
      secrets:
      - text: The courier’s old mother rests <spot>. Her other son is imprisoned as surety, and goes free only when <foe> reports the attack.
        rumour: An old woman has followed the courier to <where>, with a prison visitor’s basket.
      - text: A scout, lurking <spot>, has misdirected <foe> for thirty years, paid by <want>. He will confess everything unless you take over the job.
        rumour: There is a man at <where> with a guilty face and a sack of signposts.
      wandering: Grandchildren of <want>, armed with paint, are putting up misleading arrows.
      beyond: Hopelessly lost, <foe> passed through here three times. The means of ending his errand has since found its way here too.
