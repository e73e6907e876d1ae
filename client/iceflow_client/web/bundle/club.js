import{a as tt,b as Nt}from"./with-rounds.js?{edition}";import{Aa as H,Ba as I,Ca as j,Da as V,Ea as M,Ga as A,H as L,Ha as Ot,I as N,Ia as Tt,K as O,Ka as At,L as ut,La as Z,M as dt,N as U,O as F,P,Q as z,T as Y,U as ft,V as bt,_a as Et,a as e,b as st,c as y,d as at,f as rt,ga as X,gb as It,h as it,ha as ht,hb as x,i as lt,ia as gt,ib as jt,j as J,ja as yt,jb as Vt,k as ct,ka as vt,kb as qt,l as t,ma as kt,n as E,na as _t,o as q,oa as wt,p as $t,pa as xt,qa as St,r as mt,s as R,t as D,u as K,va as Ct,w as pt,wa as Pt,x as T,za as Lt}from"./page.js?{edition}";var Qt=["name","opponent","month","board"],Xt=["Walrus","Narwhal","Puffin","Beluga"],Zt=i=>Object.fromEntries([...i.map(n=>[I({name:n,level:n}),n]),...Xt.map(n=>[E("bot",n),n])]);function te({client:i,route:n}){var v,b;let s=Object.fromEntries(Qt.map($=>[$,n.get($)||void 0])),r=n.has("everything"),p=s.name||s.opponent?Zt((b=(v=i.state.server)==null?void 0:v.levels)!=null?b:[]):void 0,a={...s,everything:r,bot_names:p},{first:o,games:u,more:d}=N(i,{type:"list_games",...a}),m=L(i,{type:"list_players"});function f($,k){let w=new URLSearchParams(n);k?w.set($,k):w.delete($),pt(`?${w}`)}let l=$=>{var k;return e`<label class="field"
      >${t(`club.${$==="name"?"player":$}`)}<input
        list="players"
        maxlength="24"
        placeholder=${t("club.anybody")}
        value=${(k=s[$])!=null?k:""}
        onInput=${P(w=>f($,w))}
    /></label>`},h=($,k=[],w)=>{var S;return e`<label class="field"
      >${t(`club.${$}`)}<select
        value=${(S=s[$])!=null?S:""}
        onChange=${P(_=>f($,_))}
      >
        <option value="">${t("club.any")}</option>
        ${k.map(_=>e`<option value=${_}>${w(_)}</option>`)}
      </select></label
    >`};return e`
    <${x} title=${t("lobby.history")}>
      <${qt} client=${i} title=${t("event.past")} finished most=${3} />
      <section class="card filters" role="search">
        ${l("name")}${l("opponent")}
        ${h("month",o==null?void 0:o.months,$=>H(`${$}-15T12:00`,{year:"numeric",month:"long"}))}
        ${h("board",o==null?void 0:o.boards,$=>E("board.name",$))}
        <label class="tick">
          <input
            type="checkbox"
            checked=${r}
            onChange=${()=>f("everything",r?"":"1")}
          />${t("club.everything")}
        </label>
        <datalist id="players">
          ${(m==null?void 0:m.type)==="players"&&m.players.map($=>e`<option value=${I($)} />`)}
        </datalist>
      </section>
      <section class="card">
        <p class="unseen" role="status">${o&&t("club.found",{count:u.length})}</p>
        ${o&&e`<${M} ...${{games:u,more:d}} />`}
      </section>
    <//>
  `}function ee({client:i}){let n=L(i,{type:"list_players"}),s=(n==null?void 0:n.type)==="players"?n.players.filter(({banned:o})=>!o):[],r=s.filter(({games:o,level:u})=>o>0||u),c=r.filter(({level:o})=>!o),p=s.filter(o=>!r.includes(o)),a=r.map(o=>{var u;return e`
      <tr
        class=${st({yardstick:o.level,own:o.number===((u=i.identity.me)==null?void 0:u.number)})}
      >
        <td>${c.indexOf(o)+1||""}</td>
        <th scope="row"><${j} player=${o} /></th>
        <td><${V} player=${o} /></td>
        <td>${o.games}</td>
      </tr>
    `});return e`
    <${x} title=${t("lobby.ratings")}>
      <section class="card">
        <table class="leaderboard">
          <thead>
            <tr>
              ${["rank","player","rating","games"].map(o=>e`<th scope="col">${t(`club.${o}`)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${a}
          </tbody>
        </table>
        <p class="quiet">${t("club.how")}</p>
      </section>
      ${p.length>0&&e`<section class="card">
          <h2>${t("club.unranked")}</h2>
          <p class="actions">${p.map(o=>e`<${j} player=${o} />`)}</p>
        </section>`}
    <//>
  `}var[G,Q,Mt,et,nt]=[300,90,32,8,16];function ne({client:i,number:n}){let s=i.identity.state.players.find(d=>d.number===n),r=L(i,{type:"show_player",player:n},s==null?void 0:s.name),{first:c,games:p,more:a}=N(i,{type:"list_games",player:n},s==null?void 0:s.name);if((r==null?void 0:r.type)!=="profile"){let d=(r==null?void 0:r.type)==="refused"?q(r):t("link.connecting");return e`<${x} title=${t("club.player")}><p class="card">${d}</p><//>`}let{player:o,ratings:u}=r;return e`
    <${x} title=${I(o)}>
      <section class="card">
        <p class="standing">
          ${o.games>0&&e`<${V} player=${o} />`}
          <span class="quiet"
            >${t(o.games>0?"club.rated_games":"club.no_rating",{count:o.games})}</span
          >
        </p>
        ${u.length>0&&e`<${oe} ratings=${u} />`}
      </section>
      ${r.rivals.length>0&&e`<${se} ...${r} />`}
      ${s&&!s.banned&&e`<${It} ...${{client:i,own:s}} />`}
      <section class="card">
        <h2>${t("club.games")}</h2>
        ${c&&e`<${M} ...${{games:p,more:a}} />`}
      </section>
    <//>
  `}function oe({ratings:i}){let n=i.map(({rating:m})=>m),[s,r]=[Math.floor(Math.min(...n)/50-.1)*50,Math.ceil(Math.max(...n)/50+.1)*50],c=i.length-1,p=m=>c?m/c*G:G/2,a=m=>(r-m)/(r-s)*Q,[o,u]=[H(i[0].time),H(i[c].time)],d=t("club.chart",{from:o,to:u,first:n[0],last:n[c],best:Math.max(...n)});return e`
    <svg
      class="chart ratings"
      viewBox="${-Mt} ${-et} ${G+Mt+et} ${Q+et+nt}"
      role="img"
      aria-label=${d}
    >
      ${[s,(s+r)/2,r].map(m=>e`<path class="level" d="M0 ${a(m)}H${G}" /><text x="-6" y=${a(m)+3}>${m}</text>`)}
      <polyline points=${n.map((m,f)=>`${p(f)},${a(m)}`).join(" ")} />
      <circle cx=${p(c)} cy=${a(n[c])} r="3" />
      <text class="first" y=${Q+nt-3}>${o}</text>
      <text x=${G} y=${Q+nt-3}>${u}</text>
    </svg>
  `}function se({player:i,rivals:n}){let s=r=>`?history&${new URLSearchParams({name:I(i),opponent:r})}`;return e`
    <section class="card">
      <table>
        <thead>
          <tr>
            ${["opponent","ahead","behind","tied","games"].map(r=>e`<th scope="col">${t(`club.${r}`)}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${n.map(({rival:r,ahead:c,behind:p,tied:a})=>e`
              <tr>
                <th scope="row"><${j} player=${r} /></th>
                <td>${c}</td>
                <td>${p}</td>
                <td>${a}</td>
                <td>
                  <a class="player-link" href=${s(I(r))} onClick=${T}
                    >${c+p+a}</a
                  >
                </td>
              </tr>
            `)}
        </tbody>
      </table>
    </section>
  `}function Bt({jobs:i=[]}){return e`<div class="jobs" role="status">
    ${i.map(({kind:n,stage:s,done:r=0,total:c,problem:p})=>e`<label class="card">
          <span
            ><b>${t(`job.${n}`)}</b> ${t(`job.${s}`)} ${c&&`${r} / ${c}`}</span
          >
          ${c?e`<progress value=${r} max=${c} />`:e`<progress />`}
          ${p&&e`<span class="caution">${t("job.problem",{problem:p})}</span>`}
        </label>`)}
  </div>`}var ae=60;function Rt({client:i,order:n,edition:s,barred:r=[]}){let[[c,p],[a,o]]=[y(""),y(0)],u=L(i,{type:"list_players"},s),d=((u==null?void 0:u.type)==="players"?u.players:[]).filter(({level:l})=>!l).sort((l,h)=>h.number-l.number),m=d.filter(({name:l})=>l.toLowerCase().includes(c.trim().toLowerCase())),f=d.find(l=>l.number===a);return e`
    <label class="field"
      >${t("host.find",{count:d.length})}<input
        value=${c}
        onInput=${P(p)}
    /></label>
    <ul class="seats">
      ${m.slice(0,ae).map(l=>e`<li key=${l.number}>
            <span class="name"
              ><${j}
                player=${l}
              />${l.banned&&e`<small class="away">${t("host.banned")}</small>`}</span
            >
            <button
              aria-label=${t("host.manage.named",{name:l.name})}
              onClick=${()=>o(l.number)}
            >
              ${t("host.manage")}
            </button>
          </li>`)}
      ${r.map(l=>e`<li key=${l}>
            <span class="name quiet">${t("host.barred",{player:l})}</span>
            ${A("host.unban",()=>n({type:"ban",player:l,banned:!1}))}
          </li>`)}
    </ul>
    ${f&&e`<${U} title=${f.name} onClose=${()=>o(0)}><${re} ...${{order:n,player:f,people:d}} /><//>`}
  `}function re({order:i,player:{number:n,name:s,banned:r,has_pin:c},people:p}){let[a,o]=y(""),u=p.filter(({number:l})=>l!==n).sort((l,h)=>l.name.localeCompare(h.name)),d=u.find(({number:l})=>`${l}`===a),m=(l,h)=>e`<${O}
      key=${l+a}
      label=${t(`host.${l}`)}
      question=${t(l==="erase"&&r?"host.expel.sure":`host.${l}.sure`,{name:s,heir:d==null?void 0:d.name})}
      onConfirm=${()=>i({type:l,player:n,...h})}
    />`,f=async()=>await i({type:"ban",player:n})&&i({type:"erase",player:n});return e`
    <${Y}
      label=${t("host.name")}
      name=${s}
      action=${t("menu.rename")}
      onName=${l=>i({type:"rename_player",player:n,name:l})}
    />
    <label class="field"
      >${t("host.same_as")}<select value=${a} onChange=${P(o)}>
        <option value="">${t("host.nobody")}</option>
        ${u.map(l=>e`<option value=${l.number}>${l.name}</option>`)}
      </select></label
    >
    <div class="actions">
      ${d&&m("merge",{into:d.number})}
      ${r?A("host.unban",()=>i({type:"ban",player:n,banned:!1})):m("ban")}
      ${c&&m("set_pin")} ${m("erase")}
      ${!r&&e`<${O} label=${t("host.expel")} question=${t("host.expel.sure",{name:s})} onConfirm=${f} />`}
    </div>
  `}async function Dt(i){let n=await i.asHost({type:"prepare_backup"});if(n.type!=="backup_link")return!1;let s={href:n.link,download:"iceflow-backup.zip"};return Object.assign(document.createElement("a"),s).click(),!0}function Ft({client:i,order:n,server:s,overview:r}){var v;let[[c,p],[a,o]]=[y(s.name),y("")],[u]=y((v=s.offers)!=null?v:[]),[d,m]=y(!1);async function f(b){m(!1);let $=await n({type:"configure",...b});return m($),$}async function l(b){await f({password:b})&&(ct("password",b),o(""))}function h({name:b,values:$}){var w,S;let k=JSON.stringify((S=(w=s.offers)==null?void 0:w.find(_=>_.name===b))==null?void 0:S.values[0]);return e`<${z}
      legend=${E("new",b)}
      options=${$.map(_=>[_,e`<bdi>${At(b,_)}</bdi>`])}
      value=${$.find(_=>JSON.stringify(_)===k)}
      onPick=${_=>f({usual:{[b]:_}})}
    />`}return e`
    <${F} class="with-button" onSend=${()=>f({name:c})}>
      <label class="field"
        >${t("host.server_name")}<input maxlength="60" value=${c} onInput=${P(p)}
      /></label>
      <button disabled=${c===s.name}>${t("menu.rename")}</button>
    <//>
    <${F} class="with-button" onSend=${()=>l(a)}>
      <label class="field"
        >${t(r.has_password?"host.new_password":"host.password")}<input
          maxlength="200"
          autocomplete="off"
          autocapitalize="off"
          value=${a}
          onInput=${P(o)}
      /></label>
      <button disabled=${!a.trim()}>${t("common.save")}</button>
    <//>
    <div class="actions">
      ${r.has_password&&Ot("host.unlock",()=>l(""))}
      <span class="quiet" role="status">${d&&t("host.saved")}</span>
    </div>
    <${Lt} client=${i} />
    <h2>${t("host.usual")}</h2>
    ${u.map(h)}
  `}function Ht({client:i,overview:n}){let{disk_bytes:s,free_bytes:r,tables:c,copied_steps:p,abandoned:a}=n,[o,u]=y(!1),d=(l,h=0)=>l.toLocaleString(mt.language,{maximumFractionDigits:h}),m=Object.entries({copied_steps:p,abandoned:a}).map(([l,{used:h,cap:v}])=>e`<label class="field"
        >${t(`host.${l}`,{used:d(h),cap:d(v)})}<meter
          value=${h}
          max=${v}
      /></label>`),f=async()=>u(!await Dt(i));return e`
    <h2>${t("host.storage")}</h2>
    <p>
      ${t("host.disk",{tables:d(c),used:d(s/1e6,1),free:d(r/1e9,1)})}
    </p>
    ${m}
    <div class="actions">${A("host.backup",f)}</div>
    <p class=${o?"caution":"quiet"} role="status">
      ${t(o?"host.backup.failed":"host.backup.how")}
    </p>
  `}var ie=["","people","bots","import","abandoned"],Gt=200;function Wt({client:i,order:n,edition:s}){let[r,c]=y(""),[p,a]=y([]),o={token:J("host"),kind:r||void 0},{first:u,games:d,more:m}=N(i,{type:"list_all_tables",...o},s),f=d.map(({code:$})=>$),l=f.filter($=>p.includes($));async function h(){for(let $=0;$<l.length;$+=Gt)await n({type:"delete_tables",codes:l.slice($,$+Gt)})}let v=({code:$})=>e`<label class="tick"
      ><input
        type="checkbox"
        aria-label=${t("seating.heading",{code:$})}
        checked=${l.includes($)}
        onChange=${()=>a(l.includes($)?l.filter(k=>k!==$):[...l,$])}
    /></label>`,b=l.length;return e`
    <${z}
      legend=${t("host.show")}
      options=${ie.map($=>[$,t($?`club.kind.${$}`:"club.any")])}
      value=${r}
      onPick=${c}
    />
    <div class="actions">
      ${b<f.length?A("host.tick_all",()=>a(f)):b>0&&A("host.tick_none",()=>a([]))}
      ${b>0&&e`<${O} key=${b} label=${t("host.delete",{count:b})} question=${t("host.delete.sure",{count:b})} onConfirm=${h} />`}
    </div>
    ${u&&e`<${M} ...${{games:d,more:m}} before=${v} />`}
  `}var[le,Jt]=[2500,500];function ce({client:i,state:{server:n}}){let[[s,r],[c,p]]=[y(""),y(0)],a=$e(i,c);if((a==null?void 0:a.type)!=="overview"||!n){let m=(a==null?void 0:a.type)==="refused"?`${q(a)} ${t("host.link")}`:t("link.connecting");return e`<${x} title=${t("lobby.host")}><p class="card">${m}</p><//>`}let o={client:i,edition:c,async order(m){let f=()=>p(v=>v+1),l=setTimeout(f,Jt),{type:h}=await i.asHost(m);return clearTimeout(l),f(),h!=="refused"}},u={visitors:e`<${me} ...${a} />`,tables:e`<${Wt} ...${o} />`,players:e`<${Rt} ...${o} barred=${a.barred} />`,server:e`<${Ft} ...${{...o,server:n,overview:a}} /><${Ht}
        ...${{client:i,overview:a}}
      />`},d=Object.fromEntries(Object.entries(u).map(([m,f])=>[m,{title:t(`host.${m}`),content:m===(s||"visitors")&&f}]));return e`
    <${x} title=${t("lobby.host")}>
      <${Bt} jobs=${a.jobs} />
      <${Et} ...${{panels:d,picked:s,onPick:r}} />
    <//>
  `}function $e(i,n){var p;let[s,r]=y(0),c=L(i,{type:"oversee",token:(p=J("host"))!=null?p:""},`${n} ${s}`);return at(()=>{if((c==null?void 0:c.type)!=="overview")return;let a=setTimeout(()=>r(s+1),c.jobs?Jt:le);return()=>clearTimeout(a)},[c]),c}function me({visitors:i}){return e`
    <table>
      <thead>
        <tr>
          ${["who","address","where"].map(n=>e`<th scope="col">${t(`host.${n}`)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${i.map(({name:n,address:s,table:r,connections:c})=>e`
            <tr>
              <th scope="row">
                <bdi>${n!=null?n:t("host.guest")}</bdi>${c>1&&` ×${c}`}
              </th>
              <td><bdi>${s}</bdi></td>
              <td>
                ${r?e`<a class="code player-link" href=${D(r,!0)} onClick=${T}>${r}</a>`:t("host.no_table")}
              </td>
            </tr>
          `)}
      </tbody>
    </table>
  `}var pe=600,ue=["in","resting"];function Kt({server:i,view:n,may:s,act:r}){let{code:c,rounds:p,final:a,played:o,status:u,draft:d}=n,m=o.length+1,f=u!=="finished"&&!s("end_table"),l=(g,C,ot)=>e`<button onClick=${()=>r(C,ot)}>${g}</button>`,h=(g,C)=>s(C)&&e`<${O}
      label=${t(g)}
      question=${t(`${g}.sure`)}
      onConfirm=${()=>r(C)}
    />`,v=rt(-1/0),b=(g,C)=>e`<button onClick=${({timeStamp:zt,detail:Yt})=>{Yt>0&&(v.current=zt),r("replan",{rounds:p,final:a,...C})}}>${t(g)}</button>`,$=g=>{g.detail&&g.timeStamp-v.current<pe&&g.stopPropagation()},[k,w]=y(n.name),[S,_]=y("");async function W(){let g=lt();(await r("share_event",{link:g})).type==="accepted"&&_(g)}let B=s("replan")&&e`<div class="actions">
      ${b("event.add_round",{rounds:p+1})}
      ${p>Math.max(o.length,1)&&b("event.drop_round",{rounds:p-1})}
      ${b(a?"event.drop_final":"event.add_final",{final:!a})}
    </div>`;return e`
    <section class="card" onClickCapture=${$}>
      <h2>${t("event.organiser")}</h2>
      ${f&&e`<button
          class="primary"
          disabled=${!s("start_round")}
          onClick=${()=>r("start_round",{round:m})}
        >
          ${m>p?t("event.start.final"):t("event.start",{round:m})}
        </button>`}
      ${f&&d.length===0&&e`<p class="quiet">${t("event.start.waiting")}</p>`}
      ${o.length>0&&B}
      <details>
        <summary>${t("event.more")}</summary>
        <div class="stack">
          ${o.length===0&&B}
          ${s("enter_bot")&&e`<div class="actions" role="group" aria-label=${t("event.add_bot")}>
              <span>${t("event.add_bot")}</span>
              ${i.levels.map(g=>l(E("level",g),"enter_bot",{level:g}))}
            </div>`}
          <${F} class="with-button" onSend=${()=>r("rename_event",{name:k})}>
            <label class="field"
              >${t("event.new.name")}<input value=${k} onInput=${P(w)} maxlength="60"
            /></label>
            <button disabled=${!k.trim()}>${t("menu.rename")}</button>
          <//>
          <div class="actions">
            ${o.length>0&&h("event.finish","finish_event")}${h("event.delete","delete_event")}
          </div>
          ${S?e`<${Pt}
                    label=${t("event.private_link")}
                    link=${K(i,`${R(c)}#organiser=${S}`)}
                  />
                  <p class="quiet">${t("event.share.about")}</p>`:e`<button onClick=${W}>${t("event.share")}</button>`}
        </div>
      </details>
    </section>
  `}function Ut({view:i,act:n,entrant:s}){let[r,c]=y(!1),{presence:p="in"}=i.entrants[s],a=$t(i.entrants[s]),o=u=>()=>(c(!1),n("set_presence",{entrant:s,presence:u}));return e`
    <${dt} glyph="menu" label=${t("event.set",{name:a})} onClick=${()=>c(!0)} />
    ${r&&e`<${U} title=${a} onClose=${()=>c(!1)}>
        <div class="actions">
          ${ue.map(u=>u!==p&&e`<button onClick=${o(u)}>${t(`event.set.${u}`)}</button>`)}
          ${p!=="left"&&e`<${O} label=${t("event.set.left")} question=${t("event.be.left.sure")} onConfirm=${o("left")} />`}
        </div>
        <p class="quiet">${t("event.set.about")}</p>
      <//>`}
  `}var de=20;function fe({client:i,state:{server:n},code:s}){var _,W,B;let[r,c]=y(!1),p=(W=(_=i.events.followed[s])==null?void 0:_.role.may)==null?void 0:W.includes("delete_event"),{view:a,role:o,refused:u}=(B=ft(i,s,r||p?1/0:de))!=null?B:{};if(!a||!o||!n)return e`<${x} title=${t("lobby.events")}>
      <section class="card">
        <p>${u?q(u):t("link.connecting")}</p>
        ${u&&e`<a class="button" href="./" onClick=${T}>${t("ending.lobby")}</a>`}
      </section>
    <//>`;let d=g=>{var C;return!!((C=o.may)!=null&&C.includes(g))},m={client:i,server:n,view:a,role:o,may:d,act:bt(i,s)},{played:f,draft:l,status:h}=a,[v,b]=[h==="finished",f.length-1],$=g=>e`<${Ut} ...${{...m,entrant:g}} />`,k=f.map((g,C)=>C).filter(g=>v||l.length>0||g<b),w=e`<section class="card">
    ${!v&&e`<${Ct} label=${t("event.invite")} link=${K(n,R(s))} />`}
    <div class="actions">
      <a class="button" href="${R(s)}&tv" target="_blank"
        ><${ut} name="screen" />${t("lobby.tv")}</a
      >
      ${f.length>0&&e`<${Z} href="events/${s}/standings.csv" name="iceflow-${s}.csv" label=${t("event.csv")} /><${Z} href="events/${s}/standings.json" name="iceflow-${s}.json" label=${t("event.json")} />`}
    </div>
  </section>`,S=h==="open"&&d("replan");return e`
    <${x} title=${a.name}>
      <section class="card event">
        <header>
          <h2>${ht(a)}</h2>
          <${St} ...${{client:i,view:a}} />
        </header>
        ${v?f.length>0&&e`<${xt} view=${a} />`:e`<p class="quiet">${gt(a)}</p>`}
        <${be} ...${m} />
      </section>
      ${d("delete_event")&&e`<${Kt} ...${m} />`} ${S&&w}
      ${a.order.length>0&&e`<section class="card">
          ${f.length>0&&e`<h2>${t("event.standings")}</h2>`}
          <${wt} view=${a} own=${o.entrant} tool=${d("arrange")&&$} />
          ${!!a.unlisted&&e`<button class="plain" onClick=${()=>c(!0)}>${t("event.show_all",{count:yt(a)})}</button>`}
          ${f.length>0&&e`<p class="quiet">${t("event.how")} ${a.final&&t("event.how.final")}</p>`}
        </section>`}
      ${l.flat().length>0&&(f.length>0||d("swap_seats"))&&e`<section class="card">
          <h2>${t("event.draft")}</h2>
          <${Nt} ...${m} />
        </section>`}
      ${f.length>0&&e`<section class="card">
          ${!k.includes(b)&&e`<h2>${X(a,b)}</h2>
              <${tt} ...${m} index=${b} />`}
          ${k.reverse().map(g=>e`<details key=${g}>
                <summary>${X(a,g)}</summary>
                <${tt} ...${{...m,index:g}} />
              </details>`)}
        </section>`}
      ${!S&&w}
      ${!v&&!d("delete_event")&&e`<details class="card">
          <summary>${t("event.not_organiser")}</summary>
          <p>${t("event.not_organiser.about")}</p>
        </details>`}
    <//>
  `}function be({client:i,view:n,role:s,may:r,act:c}){var b;let{entrant:p,table:a}=s,[o,{me:u}]=[n.entrants[p!=null?p:-1],i.identity],d=$=>jt(i,n.code,$),m=$=>()=>c("set_presence",{entrant:p,presence:$}),f=o!=null&&o.presence?"in":"resting",l=n.played[n.played.length-1],h=!a&&n.status==="playing"&&l.final&&l.tables[0],v=o&&!o.final_place&&vt(n);return e`
    <p role="status">
      <strong>${kt(n,s)}</strong>
      ${v&&` ${t("event.your_place",{place:o.place,points:(b=o.points)!=null?b:0})}`}
    </p>
    ${n.tie&&e`<p class="quiet">${_t(n)}</p>`}
    ${h&&e`<a class="button primary" href=${D(h)} onClick=${T}>${t("event.watch_final")}</a>`}
    ${a&&e`<a class="button primary" href=${D(a)} onClick=${T}>${t("event.to_table")}</a>`}
    ${!o&&!h&&r("check_in")&&(u?e`<button class="primary" onClick=${()=>d("")}>
            ${t("event.check_in.as",{name:u.name})}
          </button>`:e`<${Y}
              name=${it()}
              action=${t("event.check_in")}
              primary
              needed
              onName=${d}
            />
            <${Tt} client=${i} />`)}
    ${o&&!h&&r("set_presence")&&e`<div class="actions">
        <button class=${o.presence?"primary":""} onClick=${m(f)}>
          ${t(`event.be.${f}`)}
        </button>
        ${o.presence!=="left"&&e`<${O} label=${t("event.be.left")} question=${t("event.be.left.sure")} onConfirm=${m("left")} />`}
      </div>`}
  `}export{Vt as EventList,fe as EventPage,te as History,ce as HostPage,ee as Leaderboard,ne as PlayerPage};
