frames:
  fortress:
    homes:
    - trouble: war
      centrepiece: Grand Battery
      titles:
      - Dust on the Horizon
      - The Enemy at Last
      - What Came Across the Plain
      opening: For thirty years this forgotten fort has watched an empty plain. Today there is dust on it. The soldiers’ families are coming to fetch them home, but the commandant, nearly blind, takes them for the enemy and means to open fire.
      signs:
      - Range cards are stowed <nook>, worked out for a target moving at walking pace.
      - An old gunner sits <spot>, shaving for battle, happier than in years.
      - A captured enemy signal is displayed <spot>. It is a kite, painted GRANDAD.
      - Farewell letters are piled <nook>, addressed to the very families now approaching.
      clock:
      - Singing drifts in from the plain. The drums drown it.
      - The guns are aimed. Someone calls the range, six hundred yards.
      - The fort fires, and wins its first battle in thirty years.
      want:
        who: Lookout Mahsati
        text: Lookout Mahsati sits <spot>, chained for reporting prams. She has seen her own daughter. Stop <foe> firing, and take thirty years’ back pay.
      foe:
        who: Commandant Hesselt
        text: Commandant Hesselt stands <spot>, firing his pistol at any defeatist he hears. He would halt for a surrender, or a voice he loves.
      levers:
      - text: A chaplain has stowed an enemy general’s sword <nook>. Present it, surrendering handsomely, and <foe> will stand the guns down, victorious.
        rumour: The chaplain prepared something at <where>, in case the war ever needed ending.
      - text: The wife of <foe> rests <spot>, having slipped in ahead with the goats. Get her near enough to scold him, and he will crumble.
        rumour: An old woman at <where> says that the commandant never would wear his spectacles.
      secrets:
      - text: A scout lies wounded <spot>. Real raiders are a mile behind the families, waiting for the gates to open and the gunners to relax.
        rumour: Someone crawled in at <where>, with an arrow of a pattern nobody knows.
      - text: <foe> has hidden the burial book <nook>. He wrote cheerful letters home for two hundred dead men. Their families are out there too.
        rumour: The commandant sat up nightly at <where>, practising other people’s handwriting.
      wandering: A boy carries cartridges for <foe>, humming along with the enemy’s song.
      beyond: Last night the chaplain met the families’ advance party here, to plan a way past the pride of <foe>.
