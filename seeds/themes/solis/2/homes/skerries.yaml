frames:
  skerries:
    homes:
    - trouble: long-sleep
      centrepiece: Cockle Sands
      titles:
      - Let Sleeping Islands Lie
      - The Poppy Smoke
      - Asleep on the Sands
      opening: The skerries are sea beasts, asleep so long that people have built on them. Last month one stirred, and drowned a hamlet. Ever since, a widower has dosed them with poppy smoke. Today it left two hundred cocklers snoring below the tide line.
      signs:
      - A crack has opened <spot>, fringed with eyelashes as long as oars.
      - Gannets lie <spot>, where they fell asleep in mid-air.
      - Poppy resin is stowed <nook>, cut into doses marked by island.
      - The ground is warm <spot>, and rises once every ten minutes.
      clock:
      - Sweet brown smoke rolls over, and the tide turns.
      - Water slides among the sleepers, lifting their baskets and hair.
      - The sea covers the sands, and none of the sleepers wakes.
      want:
        who: Diver Rannveig
        text: Diver Rannveig gasps <spot>, having held her breath through the smoke. Her sisters are on the sands. Stop <foe>, and her pearls are yours.
      foe:
        who: Widower Magnus
        text: Widower Magnus feeds his fires <spot>, wet-masked, fanning sleep at all comers. He will stop once sure that the islands will lie still.
      levers:
      - text: A whaler waits <spot> with a mooring spike, pulled from the restless island’s ear. Show <foe> the cause, and he will douse his fires.
        rumour: A harpooner at <where> says that she knows a flinch when she sees one.
      - text: The first settlers left an iron comb <nook>. Scratch any rock with it, and <foe> will feel the islands settle, and douse his fires.
        rumour: Grandmothers used to carry a great comb to <where>, and never said why.
      secrets:
      - text: A monk sits <spot> with his soundings. The islands are calves, and will starve unless they wake soon. Four thousand people live on them.
        rumour: A brother at <where> has been measuring the islands, and finds them thinner.
      - text: <want> has hidden a sledgehammer <nook>. On a dare, she drove a spike into the beast, drowning the wife of <foe>. He wants revenge.
        rumour: The diver missed the funerals, and was found shaking at <where>.
      wandering: A boat drifts by, its crew asleep, loaded with fuel for <foe>.
      beyond: Survivors of the drowned hamlet were brought here, and one knew a gentler way than that of <foe> to quiet an island.
