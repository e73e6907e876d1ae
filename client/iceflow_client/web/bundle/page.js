var qd=Object.defineProperty;var da=e=>{throw TypeError(e)};var Qd=(e,t,n)=>t in e?qd(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n;var Le=(e,t,n)=>Qd(e,typeof t!="symbol"?t+"":t,n),fr=(e,t,n)=>t.has(e)||da("Cannot "+n);var x=(e,t,n)=>(fr(e,t,"read from private field"),n?n.call(e):t.get(e)),z=(e,t,n)=>t.has(e)?da("Cannot add the same private member more than once"):t instanceof WeakSet?t.add(e):t.set(e,n),P=(e,t,n,o)=>(fr(e,t,"write to private field"),o?o.call(e,n):t.set(e,n),n),_=(e,t,n)=>(fr(e,t,"access private method"),n);var dr=(e,t,n,o)=>({set _(s){P(e,t,s,n)},get _(){return x(e,t,o)}});var Z,pa,Kd,De,mr,Qo,ha,Ho,Aa,Ar,pr,$a,to=Symbol.for("pv"),Ko={},Yo=[],Yd=/^m(i|n|o|s|text|space)$/,$r=Array.isArray,gr=Yo.slice,Xe=Object.assign;function Ye(e){e&&e.parentNode&&e.remove()}function ga(e,t,n){var o,s,r,i={},a=arguments.length;for(r in t)r=="key"?o=t[r]:r=="ref"&&typeof e!="function"?s=t[r]:i[r]=t[r];return a>2&&(i.children=a>3?gr.call(arguments,2):n),Jn(e,i,o,s,null)}function Jn(e,t,n,o,s){var r={type:e,props:t,key:n,ref:o,__k:null,__:null,__b:0,__e:null,__c:null,constructor:to,__v:s||++pa,__i:-1,__u:0};return!s&&Z.vnode&&Z.vnode(r),r}function Xo(e){return e.children}function Go(e,t){this.props=e,this.context=t,this.__g=0}function Ve(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ve(e.__,e.__i+1)}function hr(e){(8&e.__g||(e.__g|=8,De.push(e),Qo++))&&mr==Z.debounceRendering||((mr=Z.debounceRendering)||queueMicrotask)(ya)}function ya(){try{for(var e,t,n,o,s,r,i,a=1;De.length;)if(Z.__k&&Z.__k(),De.length>a&&De.sort(ha),e=De.shift(),a=De.length,e&&8&e.__g&&(s=e.__P)&&(o=(t=e.__v).__e,r=[],i=[],(n=Xe({constructor:to},t)).__v=t.__v+1,Z.vnode&&Z.vnode(n),wr(s,n,t,e.__n,s.namespaceURI,32&t.__u?[o]:null,r,o||Ve(t),32&t.__u,i),n.__v=t.__v,n.__.__k[n.__i]=n,_a(r,n,i),t.__=t.__e=null,n.__e!=o))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(c){return c&&(n.__e=c.__e)})}finally{(Qo=De.length)&&(mr||queueMicrotask)(ya)}}function wa(e,t,n,o,s,r,i,a,c,f,u){var m,h,p,A,$,y,w,v=o.__k||Yo;for($r(t)||(t=[t]),c=Xd(n,t,v,c,y=t.length),m=0;m<y;m++)(p=n.__k[m])!=null&&(h=~p.__i&&v[p.__i]||Ko,p.__i=m,w=wr(e,p,h,s,r,i,a,c,f,u),A=p.__e,(h.ref!=p.ref||8&h.__u)&&(h.ref&&xr(h.ref,null,p,h),p.ref&&u.push(p.ref,p.__c||A,p)),$=$||A,!(4&p.__u)||p.__v&&c&&c==h.__e&&typeof p.type=="function"?typeof p.type=="function"&&w!==void 0?c=w:A&&(c=A.nextSibling):c=xa(p,c,e,!h.__v),h.__&&(h.__=h.__e=null),p.__u&=-21);return n.__e=$,c}function Xd(e,t,n,o,s){var r,i,a,c,f,u,m,h,p,A=n.length,$=A,y=0,w=0,v=e.__k=Array(s);for(r=0;r<s;r++)(i=t[r])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=v[r]=Jn(null,i):$r(i)?i=v[r]=Jn(Xo,{children:i}):i.constructor===to&&i.__b?i=v[r]=Jn(i.type,i.props,i.key,i.ref,i.__v):v[r]=i,c=r+y,i.__=e,i.__b=e.__b+1,a=null,~(f=i.__i=Vd(i,n,c,$))&&($--,(a=n[f])&&(a.__u|=2)),a&&a.__v?(i.__u|=16,f==c-1?y--:f==c+1?y++:f!=c&&(f>c?y--:y++,w=1)):(~f||(s>A?y--:s<A&&y++),typeof i.type!="function"&&(i.__u|=4))):v[r]=null;if(w){for(u=[],m=[],r=0;r<s;r++)if((i=v[r])&&16&i.__u){for(y=0,h=u.length;y<h;)u[p=y+h>>1]<i.__i?y=p+1:h=p;u[y]=i.__i,m[r]=y+1}for(y=u.length;r--;)m[r]&&(m[r]==y?y--:v[r].__u|=4)}if($)for(r=0;r<A;r++)!(a=n[r])||2&a.__u||(a.__e==o&&(o=Ve(a)),vr(a,a));return o}function xa(e,t,n,o){var s,r,i,a,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(s=e.__k)for(r=0;r<s.length;r++)(i=s[r])&&(i.__=e,t=xa(i,t,n,!1));return t}for(t&&!t.parentNode&&(t=Ve(e))&&!t.parentNode&&(t=null),a=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(a!=c&&(!o&&n.moveBefore&&a.parentNode?n.moveBefore(a,t):n.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function yr(e,t){return t=t||[],e!=null&&typeof e!="boolean"&&($r(e)?e.some(function(n){yr(n,t)}):t.push(e)),t}function Vd(e,t,n,o){var s,r=e.key,i=e.type,a=t[n],c=a&&!(2&a.__u);if(a===null&&r==null||c&&r==a.key&&i==a.type)return n;if(o>(c?1:0)){for(s=n-1;s>=0;s--)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s;for(s=n+1;s<t.length;s++)if((a=t[s])&&!(2&a.__u)&&r==a.key&&i==a.type)return s}return-1}function ma(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function jo(e,t,n,o,s){var r,i;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof o=="string"&&(e.style.cssText=o=""),o)for(t in o)n&&t in n||ma(e.style,t);if(n)for(t in n)o&&n[t]===o[t]||ma(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof o=="function"||(i=pr[t]||(pr[t]=Zd(t)),(e.__a||(e.__a={}))[t]=Ar,r=t!=(t=t.replace(Aa,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,i,r):e.removeEventListener(t,i,r));else{if(s=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n==null?"":n)}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Zd(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Ho]==null)t[Ho]=Ar++;else if(t[Ho]<this.__a[e])return;return n(Z.event?Z.event(t):t)}}}function wr(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,A,$,y,w,v,M,k,T,V,G,q,K,Q,E,D=t.type;if(t.constructor!==to)return null;128&n.__u&&(c=32&n.__u,u=n.__c.__z)&&(t.__u|=c,m=r=[],u.nodeType==8?a=qo(u,r):r.push(u),a=r[0]||a),(u=Z.__b)&&u(t);t:if(typeof D=="function"){h=i.length;try{if(w=t.props,v=(u=D.prototype)&&u.render,M=(u=D.contextType)&&o[u.__c],k=u?M?M.props.value:u.__:o,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(v?t.__c=p=new D(w,k):(t.__c=p=new Go(w,k),p.constructor=D,p.render=tm),M&&M.sub(p),p.state||(p.state={}),p.__n=o,p.__g|=8,p.__h=[],p.__k=[]),v&&(p.__s||(p.__s=p.state),D.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=Xe({},p.__s)),Xe(p.__s,D.getDerivedStateFromProps(w,p.__s)))),A=p.props,$=p.state,p.__v=t,n.__c){if(w!==A&&v&&!D.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(w,k),t.__v==n.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(w,p.__s,k)===!1){t.__v!=n.__v&&(p.props=w,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(j){j&&(j.__=t)}),Yo.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&i.push(p),a=Ve(n);break t}p.componentWillUpdate&&p.componentWillUpdate(w,p.__s,k),v&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(A,$,y)})}else v&&!D.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),v&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=k,p.props=w,p.__P=e,p.__g&=-5,T=Z.__r,V=v?1:25;do p.__g&=-9,T&&T(t),u=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--V);v&&(Yo.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(o=Xe({},o,p.getChildContext())),v&&n.__c&&p.getSnapshotBeforeUpdate&&(y=p.getSnapshotBeforeUpdate(A,$)),G=u&&u.type===Xo&&u.key==null?u.props.children:u,w.__P&&(u=a,s=(e=w.__P).namespaceURI,c=r=null,n.props&&n.props.__P!=e&&(n.__k.some(function(j){j&&vr(j,j)}),n.__k=null),a=n.__k&&Ve(n,0)),a=wa(e,G,t,n,o,s,r,i,a,c,f),w.__P&&(t.__e=null,a=u),t.__u&=-161,m&&m.some(Ye),p.__h.length&&i.push(p),1&p.__g&&(p.__g&=-4)}catch(j){if(i.length=h,t.__v=null,c||r)if(j&&j.then){if(t.__u|=128|c,r){for(~(Q=r.indexOf(a||void 0))||(Q=r.length);(E=r[Q-1])&&E.nodeType==8;)Q--;for(;Q<r.length;Q++)if(E=r[Q])if(r[Q]=null,q){if(E==K)break}else{if(E.nodeType!=8)break;E.data.startsWith("$s")&&(K=qo(q=E))}}if(!q){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;q=a}(u=qo(q=t.__c.__z||(t.__c.__z=q)))?(t.__e=q,a=u):t.__e=a,a=a&&a.nextSibling}else r&&r.some(Ye);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(N){N&&(N.__=t)}),j&&j.then||va(t),(u=n.__c)&&u.__v!=t&&((t.__c=u).__v=t),Z.__e(j,t,n)}}else a=t.__e=Jd(n.__e,t,n,o,s,r,i,c,f,e);return(u=Z.diffed)&&u(t),a}function qo(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function va(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(va))}function _a(e,t,n){for(var o=0;o<n.length;)xr(n[o++],n[o++],n[o++]);Z.__c&&Z.__c(t,e),e.some(function(s){try{e=s.__h,s.__h=[],e.some(function(r){r.call(s)})}catch(r){Z.__e(r,s.__v)}})}function Jd(e,t,n,o,s,r,i,a,c,f){var u,m,h,p,A,$,y,w,v=n.props||Ko,M=t.props,k=t.type;if(k=="svg"?s="http://www.w3.org/2000/svg":k=="math"?s="http://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),r){for(u=0;u<r.length;u++)if((A=r[u])&&(k?A.localName==k:A.nodeType==3)){e=A,r[u]=null;break}}if(!e){if(w=f.ownerDocument||document,!k)return w.createTextNode(M);e=w.createElementNS(s,k,M.is?M:f),a&&(Z.__m&&Z.__m(t,r),a=!1),r=null}if(k){if(f=k=="template"&&e.content||e,r=k=="textarea"&&M.defaultValue!=null?null:r&&gr.call(f.childNodes),!a&&r)for(v={},u=0;u<e.attributes.length;u++)v[(A=e.attributes[u]).name]=A.value;for(u in v)A=v[u],u=="dangerouslySetInnerHTML"?h=A:u=="children"||u in M||u=="value"&&"defaultValue"in M||u=="checked"&&"defaultChecked"in M||jo(e,u,null,A,s);for(u in M)A=M[u],u=="children"?p=A:u=="dangerouslySetInnerHTML"?m=A:u=="value"?$=A:u=="checked"?y=A:a&&typeof A!="function"||v[u]===A||jo(e,u,A,v[u],s);m?(a||h&&(m.__html==h.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(h&&(e.textContent=""),(k=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&Yd.test(k))&&(s="http://www.w3.org/1999/xhtml"),wa(f,p,t,n,o,s,r,i,r?r[0]:n.__k&&Ve(n,0),a,c),r&&r.some(Ye)),a&&k!="textarea"||(u="value",k=="progress"&&$==null?e.removeAttribute(u):$==null||$===e[u]&&(k!="progress"||$)||jo(e,u,$,v[u],s),u="checked",y!=null&&y!=e[u]&&jo(e,u,y,v[u],s))}else v===M||a&&e.data==M||(e.data=M);return e}function xr(e,t,n,o){try{typeof e=="function"?t?t.__x=e(t)||1:o&&(o=o.__c||o.__e)&&(t=o.__x)&&(o.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(s){Z.__e(s,n)}}function vr(e,t,n){var o,s,r,i;if(Z.unmount&&Z.unmount(e),!(o=e.ref)||o.current&&o.current!=e.__e||xr(o,null,t,e),o=e.__c){if(o.componentWillUnmount)try{o.componentWillUnmount()}catch(a){Z.__e(a,t)}o.__P=o.__n=null}if(o=e.__k)for(i=0;i<o.length;i++)o[i]&&vr(o[i],t,typeof e.type!="function"||n&&!e.props.__P);n||((o=e.__c)&&(o=o.__z)&&(s=qo(o,r=[]))&&(o==e.__e&&r.some(Ye),Ye(s),Ye(o)),Ye(e.__e)),e.__e=e.__c=e.__=null}function tm(e,t,n){return this.constructor(e,n)}function ba(e,t){var n,o,s,r;Z.__&&Z.__(e,t),t.nodeType==9&&(t=t.documentElement),o=(n=e&&32&e.__u)?null:t.__k,t.__k=Jn(Xo,{children:[e]}),s=[],r=[],wr(t,t.__k,o||Ko,Ko,t.namespaceURI,o?null:t.firstChild?gr.call(t.childNodes):null,s,o?o.__e:t.firstChild,n,r),_a(s,t.__k,r),t.__k.props.children=null}function ka(e){function t(n){var o,s;return this.getChildContext||(o=new Set,(s={})[t.__c]=this,this.getChildContext=function(){return s},this.shouldComponentUpdate=function(r){this.props.value!=r.value&&o.forEach(function(i){i.__g|=4,hr(i)})},this.sub=function(r){o.add(r);var i=r.componentWillUnmount;r.componentWillUnmount=function(){o.delete(r),i&&i.call(r)}}),n.children}return t.__c="__cC"+$a++,t.__=e,t.Provider=(t.Consumer=function(n,o){return n.children(o)}).contextType=t,t}Z={__e:function(e,t,n,o){for(var s,r,i;t=t.__;)if((s=t.__c)&&(t=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((i=(r=s.constructor)&&r.getDerivedStateFromError)&&s.setState(r.getDerivedStateFromError(e)),s.componentDidCatch&&(s.componentDidCatch(e,o||{}),i=1),i&&8&s.__g)return void(s.__g|=2)}catch(a){e=a}}throw Qo=0,e}},pa=0,Kd=function(e){return e!=null&&e.constructor===to},Go.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Xe({},this.state)),typeof e=="function"&&(e=e(Xe({},n),this.props)),e&&(Xe(n,e),this.__v&&(t&&this.__k.push(t),hr(this)))},Go.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),hr(this))},Go.prototype.render=Xo,De=[],Qo=0,ha=function(e,t){return e.__v.__b-t.__v.__b},Ho=Symbol(),Aa=/(PointerCapture)$|Capture$/i,Ar=0,pr={},$a=0;var Sa=function(e,t,n,o){var s;t[0]=0;for(var r=1;r<t.length;r++){var i=t[r++],a=t[r]?(t[0]|=i?1:2,n[t[r++]]):t[++r];i===3?o[0]=a:i===4?o[1]=Object.assign(o[1]||{},a):i===5?(o[1]=o[1]||{})[t[++r]]=a:i===6?o[1][t[++r]]+=a+"":i?(s=e.apply(a,Sa(e,a,n,["",null])),o.push(s),a[0]?t[0]|=2:(t[r-2]=0,t[r]=s)):o.push(a)}return o},Ma=new Map;function Ea(e){var t=Ma.get(this);return t||(t=new Map,Ma.set(this,t)),(t=Sa(this,t.get(e)||(t.set(e,t=(function(n){for(var o,s,r=1,i="",a="",c=[0],f=function(h){r===1&&(h||(i=i.replace(/^\s*\n\s*|\s*\n\s*$/g,"")))?c.push(0,h,i):r===3&&(h||i)?(c.push(3,h,i),r=2):r===2&&i==="..."&&h?c.push(4,h,0):r===2&&i&&!h?c.push(5,0,!0,i):r>=5&&((i||!h&&r===5)&&(c.push(r,0,i,s),r=6),h&&(c.push(r,h,0,s),r=6)),i=""},u=0;u<n.length;u++){u&&(r===1&&f(),f(u));for(var m=0;m<n[u].length;m++)o=n[u][m],r===1?o==="<"?(f(),c=[c],r=3):i+=o:r===4?i==="--"&&o===">"?(r=1,i=""):i=o+i[0]:a?o===a?a="":i+=o:o==='"'||o==="'"?a=o:o===">"?(f(),r=1):r&&(o==="="?(r=5,s=i,i=""):o==="/"&&(r<5||n[u][m+1]===">")?(f(),r===3&&(c=c[0]),r=c,(c=c[0]).push(2,0,r),r=0):o===" "||o==="	"||o===`
`||o==="\r"?(f(),r=2):i+=o),r===3&&i==="!--"&&(r=4,c=c[0])}return f(),c})(e)),t),arguments,[])).length>1?t:t[0]}var l=Ea.bind(ga);function H(e){return Object.keys(e).filter(t=>e[t]).join(" ")}var Na,Bt,Ca,_r=Object.is,Vo=0,Ra=[],Zo=[],$t=Z,Ia=$t.__r,Ba=$t.diffed,Oa=$t.__c,Ta=$t.unmount;function no(e){var t=Na++;$t.__h&&$t.__h(Bt,t,Vo||e),Vo=0;var n=Bt.__H||(Bt.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function g(e){return Vo=1,em(Ua,e)}function em(e,t,n){var o,s=no(2);return s.t=e,s.__c||(s.__=[n?n(t):Ua(void 0,t),function(r){var i=(s.__N||s.__)[0],a=s.t(i,r);_r(i,a)||(s.__N=[a,s.__[1]],s.__c.setState({}))}],s.__c=Bt,Bt.__f||(Bt.__f=!0,Bt.shouldComponentUpdate=(o=Bt.shouldComponentUpdate,function(r,i,a){var c=this.__H;if(!c)return!0;var f=!1,u=this.props!=r;if(c.__.some(function(h){h.__N&&(f=!0,_r(h.__[0],h.__N[0])||(u=!0))}),o){var m=o.call(this,r,i,a);return f?m||u:m}return!f||u}))),s.__}function b(e,t){var n=no(3);!$t.__s&&kr(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,Bt.__H.__h.push(n))}function dt(e,t){var n=no(4);!$t.__s&&kr(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,Bt.__h.push(n))}function O(e){return Vo=5,Wt(function(){return{current:e}},[])}function Wt(e,t){var n=no(7);return kr(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function za(e){var t=Bt.context[e.__c],n=no(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(Bt)),t.props.value):e.__}function Pa(e){for(var t,n=[],o=function(){try{eo(t)}catch(s){e?$t.__e(s,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw s},n.push(t))}};t=Zo.shift();)o();Zo=n}function nm(){var e;do for(Pa(1);e=Ra.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(eo),t.__h.some(br),t.__h=[]}catch(n){t.__h=[],$t.__e(n,e.__v)}}while(Zo.length)}$t.__k=Pa,$t.__r=function(e){Ia&&Ia(e);var t=e.__c,n=t.__H;n&&(Bt==t?t.__h=[]:(n.__h.some(eo),n.__h.some(br)),n.__h=[],n.__.some(function(o){o.__N&&(o.__=o.__N),o.u=o.__N=void 0})),Bt=t,Na=0},$t.diffed=function(e){Ba&&Ba(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Da(Ra.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),Bt=null},$t.__c=function(e,t){t.some(function(n){try{n.__h.some(eo),n.__h=n.__h.filter(function(o){return!o.__||br(o)})}catch(o){n.__h=[function(){throw o}]}}),Oa&&Oa(e,t)},$t.unmount=function(e){Ta&&Ta(e);var t,n,o=e.__c;o&&o.__H&&(o.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Da(Zo.push(s))}else eo(s)}catch(r){t=r}}),o.__H=void 0,t&&$t.__e(t,o.__v))};var La=typeof requestAnimationFrame=="function";function om(e){var t=function(){clearTimeout(n),La&&cancelAnimationFrame(o),setTimeout(e)},n=setTimeout(t,35),o=La&&requestAnimationFrame(t)}function Da(e){e!=1&&Ca==$t.requestAnimationFrame||((Ca=$t.requestAnimationFrame)||om)(nm)}function eo(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function br(e){e.__c=e.__()}function kr(e,t){return!e||e.length!=t.length||t.some(function(n,o){return!_r(n,e[o])})}function Ua(e,t){return typeof t=="function"?t(e):t}var Fa,Mr=(Fa=document.querySelector("meta[name=edition]"))==null?void 0:Fa.getAttribute("content"),Wa=e=>fetch(`bundle/${e}.json?${Mr}`).then(t=>t.json());function Ot(e,t){let n;return o=>{let[,s]=g(!1);return b(()=>{n||e().then(r=>(n=r[t],s(!0)),oo)},[]),n?l`<${n} ...${o} />`:null}}function oo(){return dispatchEvent(new Event("unloaded")),new Promise(()=>{})}var ja,Ha,Ga,En=(Ga=(Ha=(ja=globalThis.document)==null?void 0:ja.querySelector("meta[name=server]"))==null?void 0:Ha.getAttribute("content"))!=null?Ga:"",qa=["language","theme","sound","awake","tips","name"],sm=50,rm=8,Qa=new Map,Lt=()=>{var e;return(e=B("name"))!=null?e:""},Jo=e=>W("name",e);function kt(e){var o,s;let t=(s=(o=B(`spare.${e}`))==null?void 0:o.split(`
`))!=null?s:[],n=[B(`token.${e}`,"sessionStorage"),B(`token.${e}`),...t];return[...new Set(n)].flatMap(r=>r||[])}function Tt(e,t){let n=kt(e).filter(o=>o!==t);n.length>0&&W(`spare.${e}`,n.slice(0,rm).join(`
`)),W(`token.${e}`,t)}function Ka(e,t){let[n]=kt(e);Tt(e,t),!(!n||!Ze().includes(e))&&(Tt(e,n),W(`token.${e}`,t,"sessionStorage"))}var Ze=()=>{var e,t;return(t=(e=B("games"))==null?void 0:e.split(" ").filter(Boolean))!=null?t:[]};function Je(e,t){let n=Ze().filter(o=>o!==e);W("games",(t?[e,...n]:n).slice(0,sm).join(" "))}var im=e=>Array.from(e,t=>t.toString(16).padStart(2,"0")).join(""),Mt=()=>im(crypto.getRandomValues(new Uint8Array(16))),Ya=e=>qa.includes(e)?`iceflow.${e}`:`iceflow@${En}.${e}`;function Sr(e){if(B("adopted",e))return[];try{return Object.entries(window[e]).flatMap(([t,n])=>{var s;let o=(s=/^iceflow\.(.+)/.exec(t))==null?void 0:s[1];return o&&!qa.includes(o)?[[o,n]]:[]})}catch{return[]}}function B(e,t="localStorage"){var n,o;try{return(o=(n=Qa.get(e))!=null?n:window[t].getItem(Ya(e)))!=null?o:void 0}catch{return}}function W(e,t,n="localStorage"){try{window[n].setItem(Ya(e),t)}catch{Qa.set(e,t)}}var we={};function Xa(e){we=e}function A0(e,t){let n=we;we=e;try{return t()}finally{we=n}}function d(e,t={}){let n=t.count===1&&we[`${e}.one`]||we[e];return n===void 0?(console.error(`The catalogue has no "${e}"`),e):n.replace(/\{(\w+)\}/g,(o,s)=>String(t[s]))}var $0=e=>d(e).split(`
`),U=(e,t)=>{var n;return(n=we[`${e}.${t}`])!=null?n:t};function ht({code:e,args:t,message:n}){if(`record.${t.cause}`in we){let r=t.rule&&ht({type:"refused",code:t.rule,args:{...t,cause:""},message:n});return d(`refusal.${e}`,{problem:d(`record.${t.cause}`,{...t,rule:r})})}if(!(`refusal.${e}`in we))return n;let[o,s]=[U("item",`${t.item}`),U("side",`${t.side}`)];return d(`refusal.${e}`,{...t,item:o,side:s})}var C=({name:e="",level:t})=>t?e.replace(/^\S+/,n=>U("bot",n)):e,ft=e=>e.join(d("list.separator"));var Ir={en:"English","zh-Hant":"繁體中文"},am=3e3,tc=matchMedia("(prefers-color-scheme: light)"),Cr=new EventTarget,cm=navigator.vendor.startsWith("Apple")&&navigator.maxTouchPoints>0&&!("audioSession"in navigator),Er="",Va,Za,Ja,mt={language:nc(B("language")),theme:(Va=B("theme"))!=null?Va:"auto",sound:(Za=B("sound"))!=null?Za:"on",awake:(Ja=B("awake"))!=null?Ja:cm?"off":"on"};function Br(e,t){mt[e]=t,W(e,t),ts()}function Cn(){let[e,t]=g({...mt});return b(()=>{let n=()=>t({...mt});return Cr.addEventListener("change",n),()=>Cr.removeEventListener("change",n)},[]),e}function ec(){let e=new URL(location.href),t=e.searchParams.get("lang");return t!==null&&(W("language",mt.language=nc(t)),e.searchParams.delete("lang"),history.replaceState(null,"",e.href)),tc.addEventListener("change",ts),ts()}async function ts(){let e=tc.matches?"light":"dark";document.documentElement.dataset.theme=mt.theme==="auto"?e:mt.theme;let{language:t}=mt;if(t!==Er){let n=await Wa(t).catch(Er?()=>null:oo);if(!n)return void setTimeout(ts,am);if(t!==mt.language)return;Xa(n),Er=document.documentElement.lang=t}Cr.dispatchEvent(new Event("change"))}function nc(e){let t=[e!=null?e:"",...navigator.languages].find(n=>/^(en|zh)\b/i.test(n));return t!=null&&t.toLowerCase().startsWith("zh")?"zh-Hant":"en"}var es=[],In=0,Ne=()=>In>0,oc=e=>In?es[In]:e;function sc(){In=In+1<es.length?In+1:0}function rc(e,{named_url:t,local:n}){let{protocol:o,hostname:s,port:r}=new URL(e);if(o!=="ws:"||!/^(?!127\.)[\d.]+$|^\[(?!::1\])/.test(s))return;let i=[n&&"127.0.0.1",t&&new URL(t).hostname];es=[...new Set([e,...es,...i.flatMap(a=>a?`ws://${a}:${r||80}/ws`:[])])]}function ns(){let[e,t]=g(location.search);return b(()=>{let n=()=>t(location.search);return addEventListener("popstate",n),()=>removeEventListener("popstate",n)},[]),new URLSearchParams(e)}var ic=e=>(e==null?void 0:e.normalize("NFKC").trim().toUpperCase().split(/[^\w]/)[0])||null,so=e=>ic(e.get("table")),Or=e=>ic(e.get("event")),vt=e=>`?event=${encodeURIComponent(e)}`;function ac(){let e=location.href.replace(/([.,;:!)\]']|%22|%E2%80%..|%E3%80%..|%EF%BC%..)+$/i,"");e!==location.href&&history.replaceState(null,"",e)}function cc(){let e=new URLSearchParams(location.hash.slice(1)),[t,n]=[e.get("host"),e.get("seat")],o=so(new URLSearchParams(location.search)),s=e.get("player");s&&W("invitation",s,"sessionStorage"),t&&W("host",t),n&&o&&Ka(o,n);let[r,i]=[e.get("organiser"),Or(new URLSearchParams(location.search))];r&&i&&Tt(i,r),(t||n||s||r)&&history.replaceState(null,"",location.pathname+location.search)}function et(e,t=!1){return`?table=${encodeURIComponent(e)}${t?"&watch":""}`}function re(e,t){let{hostname:n}=location,o=Ne()||/^(localhost|127\..*|0\.0\.0\.0|\[::1?\]|iceflow(-\d+)?\.local)$/.test(n)||e.local&&/^[\d.]+$|^\[/.test(n);return new URL(t,o?e.url:location.href).href}function de(e){history.pushState(null,"",e),dispatchEvent(new PopStateEvent("popstate")),scrollTo(0,0)}function E0(e){history.replaceState(null,"",e),dispatchEvent(new PopStateEvent("popstate"))}function nt(e){e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),de(e.currentTarget.href))}function jt(e=et){let[t,n]=g(!1),o=O({busy:!1,here:!0}).current;return b(()=>()=>{o.here=!1},[]),[t,async s=>{if(o.busy)return;n(o.busy=!0);let r=await s();n(o.busy=!1),r&&o.here&&de(e(r))}]}function Bn(e){b(()=>{document.title=e},[e])}var lc=e=>e?`?puzzle=${encodeURIComponent(e)}`:"?puzzle";var uc="button, a, label, .move-list li, .backdrop";var Zt,Tr=new WeakMap;function fc(e){var t;return Zt=(t=Tr.get(e))!=null?t:Zt,Tr.has(e)}function dc(){function e(n){if(!n.detail||!(n.target instanceof Element))return;let{clientX:o,clientY:s,timeStamp:r}=n,i=n.target.closest(uc),a=Zt&&r-Zt.time<800&&Math.hypot(o-Zt.x,s-Zt.y)<24;if(a&&Zt&&Tr.set(n,Zt),a&&i&&!lm(Zt==null?void 0:Zt.then.get(i),i,o,s)){n.preventDefault(),n.stopPropagation();return}let c=[...document.querySelectorAll(uc)];Zt={x:o,y:s,time:r,then:new Map(c.map(f=>[f,mc(f)]))}}function t(n){n.repeat&&n.key==="Enter"&&(n.preventDefault(),n.stopPropagation())}addEventListener("click",e,{capture:!0}),addEventListener("keydown",t,{capture:!0})}var mc=e=>({box:e.getBoundingClientRect(),job:`${e.getAttribute("aria-label")} ${e.textContent}`});function lm(e,t,n,o){if((e==null?void 0:e.job)!==mc(t).job)return!1;let{left:s,right:r,top:i,bottom:a}=e.box;return n>=s&&n<=r&&o>=i&&o<=a}function pc(e){let t=new MutationObserver(n=>{if(!n.some(um))return;t.disconnect();let o=Z.vnode;Z.vnode=s=>{let r=yr(s.props.children).filter(i=>typeof i!="object");typeof s.type=="string"&&r.join("").trim()&&(s.key=`${s.key} ${r.join(`
`)}`),o==null||o(s)}});t.observe(e,{childList:!0,subtree:!0})}var um=({addedNodes:[e],removedNodes:[t]})=>(e==null?void 0:e.nodeName)==="FONT"||!!(e&&(t==null?void 0:t.nodeName)==="#text");var St=50*Math.sqrt(3),Re=["N","NE","SE","S","SW","NW"];function R(e,t){let{x:n,y:o}=e.hexes[t];return{x:n*50,y:o*50}}function _t(e){let t=Object.values(e.hexes),[n,o,s]=[50*1.3,St*.8,St*.6];return{x:-n,y:-o,width:Math.max(...t.map(r=>r.x))*50+2*n,height:Math.max(...t.map(r=>r.y))*50+o+s}}var bt=e=>Re.indexOf(e)*60;function Et(e,t,n){let o=t*Math.PI/180;return{x:e.x+n*Math.sin(o),y:e.y-n*Math.cos(o)}}var ro={x:0,y:0},rt=e=>e.map(({x:t,y:n})=>`${t.toFixed(1)},${n.toFixed(1)}`).join(" "),Ht=(e,t=ro)=>rt(Re.map(n=>Et(t,bt(n)-30,e)));function Lr(e,{x:t,y:n}){let o=s=>Math.hypot(R(e,s).x-t,R(e,s).y-n);return Object.keys(e.hexes).reduce((s,r)=>o(r)<o(s)?r:s)}var Y=({x:e,y:t})=>`translate(${e} ${t})`,xe=({x:e,y:t})=>`translate(${e}px, ${t}px)`;function gt(e,t){let n=[...e].reduce((o,s)=>o*31+s.charCodeAt(0),t);return Math.abs(Math.sin(n*12.9898)*43758.5453)%1}function hc(e,t){return{explorers:t.explorers.map((n,o)=>{var s;return fm((s=e==null?void 0:e.explorers[o])!=null?s:[],n)}),degrees:Object.fromEntries(Object.values(t.floes).map(({id:n,turned:o})=>{var i;let s=(i=e==null?void 0:e.degrees[n])!=null?i:o*60,r=((o*60-s)%360+360)%360;return[n,s+(r>180?r-360:r)]}))}}function fm(e,t){let n=[...t];return[...e.map(s=>{let r=n.indexOf(s);return r<0?void 0:n.splice(r,1)[0]}).flatMap(s=>{var r;return(r=s!=null?s:n.shift())!=null?r:[]}),...n]}var Ac={x:0,y:30},dm=[[-24],[-24,24],[-29,0,29],[-33,-12,12,33]];function $c(e,t,n){let o=hc(n,t),s=o.explorers.flatMap((i,a)=>i.map((c,f)=>({piece:`explorer ${a} ${f}`,seat:a,hex:c}))),r=s.map(i=>{let a=s.filter(({hex:f})=>f===i.hex),c=mm(e,t,i.hex,a.indexOf(i),a.length);return{...i,spot:c}});return{...o,game:t,everyone:r}}var os=e=>`${xe(e)} scale(${e.size})`,gc=(e,t,n)=>e.hexes[n].kind==="station"||t.explorers.some(o=>o.includes(n));function yc(e,t,n){let o=e-(t-1)/2,[s,r]=n?[18+e*4,-20+e*17]:[5+o*16,-11+o*17];return{x:s,y:r,size:n||t>1?.72:.9}}function mm(e,t,n,o,s){var $;let{x:r,y:i}=R(e,n),{rope:a,fish:c,bear:f}=($=t.items[n])!=null?$:{},{kind:u}=e.hexes[n],m=s>2?.85:s>1||f?1.05:1.15;if(u==="camp"){let y=dm[s-1][o];return{x:r+y,y:i+(Math.abs(y)<20?-6:12),size:m}}let h=n in t.floes,p=(o-(s-1)/2)*Math.min(h?26:32,60/Math.max(s-1,1)),A=h&&(s>1||f)?8:0;return{x:r+A+(f?p*.7-15:p),y:i+(u==="station"?13:a||c?-6:2),size:m}}var[pm,hm]=[450,170],ss=matchMedia("(prefers-reduced-motion: reduce)"),Dr=ka(null);function wc({board:e,game:t,drawings:n,latest:o,deciding:s,plain:r}){var m;let i=O(null),a=O(null),c=((m=a.current)==null?void 0:m.board)===e?a.current.layout:null,f=Wt(()=>$c(e,t,c),[e,t]),u=Am(i,e,!r&&!ss.matches);return dt(()=>{var p;if(a.current={board:e,layout:f},!c||!i.current||ss.matches)return;let h={board:e,drawings:n,latest:o,before:c,after:f};$m(i.current,h),(p=u.current)==null||p.follow(h)},[f]),dt(()=>{var h;s&&((h=u.current)==null?void 0:h.uncover())},[s,f]),{picture:i,layout:f}}function Am(e,t,n){let[o,s]=[za(Dr),O(null)];return b(()=>{if(!n||!o)return;let r=!0;return o().then(({Director:i})=>{r&&e.current&&(s.current=new i(e.current))},()=>{}),()=>{var i;r=!1,(i=s.current)==null||i.leave(),s.current=null}},[t,n]),s}function $m(e,{board:t,latest:n,before:o,after:s}){var u,m;let r=(h,p)=>{if(p[0]===p[p.length-1])return;let A=pm+(p.length-2)*hm;for(let $ of e.querySelectorAll(`[data-piece="${h}"]`))$.animate({transform:p},{duration:A,easing:"ease-in-out"})},{path:i=[],at:a,to:c}=(u=n.find(h=>h.path))!=null?u:{};for(let{piece:h,hex:p,spot:A}of s.everyone){let $=o.everyone.find(v=>v.piece===h),w=(($==null?void 0:$.hex)===a&&p===c?i.slice(1,-1):[]).map(v=>({...R(t,v),size:1}));$&&r(h,[$.spot,...w,A].map(os))}let f=new Map(Object.entries(o.game.floes).map(([h,{id:p}])=>[p,h]));for(let[h,{id:p}]of Object.entries(s.game.floes)){let A=[(m=f.get(p))!=null?m:h,h].map($=>xe(R(t,$)));r(`floe ${p}`,A)}}var vc={moments:[],slots:[],old:0,best:[],journeys:[],awards:[]},gm=3200,Nr=6e3,ym=1800,wm=2;function _c(e,t,n){let{kept:o,step_count:s,stakes:r,leader:i,best:a=[],journeys:c=[],awards:f=[]}=t,u=[...e.moments.slice(0,o),...t.moments],m=t.moments.filter(h=>h.step_count>e.old);return{...e,moments:u,stakes:r,leader:i,journeys:c,awards:f,slots:m.length>0?xm(e.slots,m,n):e.slots,old:Math.max(e.old,s),best:a.map(h=>u[h])}}function bc(e,{step_count:t,options:n},o){let s=o.filter(({kind:i,seat:a})=>a!==void 0&&i!=="end").pop(),r=n.quick_start&&o.some(({kind:i})=>i==="station");return{...e,slots:e.slots.filter(({moment:i})=>i.step_count<=t),old:Math.min(e.old,t),deed:o.length===0||r?void 0:s!=null?s:e.deed}}function Rr(e,{step_count:t,result:n},o){var i;let r={kind:"result",seat:(i=n==null?void 0:n.winner)!=null?i:0,step_count:t,start:t,weight:100};return{...e,slots:[{moment:r,from:o,until:o+Nr}]}}var rs=({slots:e},t)=>e.find(({from:n,until:o})=>n<=t&&t<o);function xm(e,t,n){let o=t.find(({kind:c})=>c==="win");if(o)return[{moment:o,from:n,until:n+Nr}];if(e.some(({moment:c})=>c.kind==="result"))return e;let s=[...e.flatMap(({moment:c,from:f})=>f>n?c:[]),...t],r=[...s].sort((c,f)=>f.weight-c.weight),i=s.filter(c=>r.indexOf(c)<wm),a=e.filter(({from:c,until:f})=>c<=n&&n<f).map(c=>({...c,until:Math.max(n,c.from+xc(c.moment,!0))}));return i.forEach((c,f)=>{var m,h;let u=(h=(m=a[a.length-1])==null?void 0:m.until)!=null?h:n;a.push({moment:c,from:u,until:u+xc(c,f<i.length-1)})}),a}var xc=({way:e},t)=>e?Nr/(t?2:1):t?ym:gm;var vm=[],_m=200,bm=24;function zr({seq:e,board:t,view:n},o,s=!1){var f,u,m,h,p,A;let r=(o==null?void 0:o.view.code)===n.code?o:null,i={...(f=r==null?void 0:r.story)!=null?f:vc,stakes:void 0,deed:void 0,old:n.step_count},a=n.result&&(r?!r.view.result:s),c=r?r.steps.length-Math.abs(((u=n.undos)!=null?u:0)-((m=r.view.undos)!=null?m:0)):0;return{seq:e,board:r!=null&&r.view.game?r.board:t,view:n,role:(h=r==null?void 0:r.role)!=null?h:{seats:[],owner:!1},offer:r==null?void 0:r.offer,steps:(p=r==null?void 0:r.steps.slice(0,Math.max(Math.min(c,n.step_count),0)))!=null?p:[],latest:[],chat:r&&r.view.chat_edition===n.chat_edition?r.chat:[],edition:{},story:a?Rr(i,n,Date.now()):i,reactions:(A=r==null?void 0:r.reactions)!=null?A:[]}}function G0({board:e,view:t,steps:n,choices:o}){return{...zr({type:"snapshot",seq:0,board:e,view:t},null),role:{seats:[0],owner:!1},steps:n,latest:n.slice(-1),offer:{type:"choices",revision:t.revision,choices:o}}}function Sc(e,t){var s,r;let{steps:n,view:o}=e;switch(t.type){case"diff":{if(t.seq!==e.seq+1)return null;let i=is(o,t.patch),a=n.length===o.step_count?t.steps:[],{said:c,news:f=[]}=t,u=i.chat_edition===o.chat_edition?e.chat:[],m=i.revision===o.revision,h=m?e.story:bc(e.story,i,t.steps);return{...e,seq:t.seq,heard:c||f.length>0?{news:f,said:c}:e.heard,view:i,story:i.result&&!o.result?Rr(h,i,Date.now()):h,steps:m?n:[...n,...a].slice(0,i.step_count),latest:m?e.latest:t.steps,chat:(c==null?void 0:c.number)===io(e)+1?kc(e,[c]):u}}case"chat":return t.table===o.code?{...e,chat:kc(e,t.lines)}:e;case"steps":return t.table!==o.code||t.after>n.length?e:{...e,steps:[...n,...t.steps.slice(n.length-t.after)].slice(0,o.step_count)};case"commentary":return t.table===o.code?{...e,story:_c(e.story,t,Date.now())}:e;case"reaction":{let{reactions:i}=e,a={kind:t.kind,seat:t.seat,number:((r=(s=i[i.length-1])==null?void 0:s.number)!=null?r:0)+1};return{...e,reactions:[...i,a].slice(-bm)}}case"role":return{...e,role:t};case"choices":return{...e,offer:t};default:return e}}function ze({offer:e,view:t,role:n}){var r,i,a;let o=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1;return n.seats.includes(o)&&!t.seats[o].out&&(e==null?void 0:e.revision)===t.revision?e.choices:vm}function On({role:e},t,n){var o;return(o=e.may)==null?void 0:o.find(s=>s.intent===t&&s.seat===n)}var io=({chat:e})=>{var t,n;return(n=(t=e[e.length-1])==null?void 0:t.number)!=null?n:0};function kc(e,t){let n=t.filter(({number:o})=>o>io(e));return[...e.chat,...n].slice(-_m)}function is(e,t){if(!Mc(t))return t;let n=Mc(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=is(n[o],s);return n}function Mc(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}var km=200,Pe,Tn,co,lo,ve,Ec,ao,as=class{constructor(t,n,o){z(this,ve);Le(this,"followed",{});z(this,Pe,new Map);z(this,Tn);z(this,co);z(this,lo);P(this,Tn,t),P(this,co,n),P(this,lo,o)}tokens(t){let[n,o]=[x(this,co).call(this),kt(t)[0],B("host")].filter(Boolean);return{token:n,key:o}}want(t,n){var r;let o=(r=x(this,Pe).get(t))!=null?r:{tops:[]};x(this,Pe).set(t,o),o.tops.push(n),this.follow();let s=()=>{o.tops.splice(o.tops.indexOf(n),1),o.tops.length>0?this.follow():_(this,ve,Ec).call(this,t)};return()=>{setTimeout(s,km)}}follow(t=!1){for(let[n,o]of x(this,Pe)){let s=Math.max(...o.tops),r={...this.tokens(n),top:s<1/0?s:void 0};o.as===JSON.stringify(r)&&!t||(o.as=JSON.stringify(r),x(this,Tn).askOnce({type:"follow_event",event:n,...r}).then(i=>{(i==null?void 0:i.type)==="refused"&&_(this,ve,ao).call(this,n,{view:void 0,refused:i})}))}}hear(t){var n,o,s;if(t.type==="event_snapshot")_(this,ve,ao).call(this,t.event,{view:t.event_view,refused:void 0}),t.event_view||this.follow(!0);else if(t.type==="event_diff"){let r=(n=this.followed[t.event])==null?void 0:n.view;r&&_(this,ve,ao).call(this,t.event,{view:is(r,t.patch)})}else t.type==="event_role"&&(((s=(o=this.followed[t.event])==null?void 0:o.view)==null?void 0:s.status)!=="finished"&&t.entrant!==void 0&&W("event",t.event),_(this,ve,ao).call(this,t.event,{role:t}))}};Pe=new WeakMap,Tn=new WeakMap,co=new WeakMap,lo=new WeakMap,ve=new WeakSet,Ec=function(t){x(this,Pe).delete(t),delete this.followed[t],x(this,Tn).askOnce({type:"unfollow_event",event:t})},ao=function(t,n){x(this,Pe).has(t)&&(this.followed[t]={role:{event:t},...this.followed[t],...n},x(this,lo).call(this))};var Mm=32,tn,Ln,Dn,en,cs=class{constructor(t,n){z(this,tn);z(this,Ln,0);z(this,Dn,Mt());z(this,en,[]);var o;this.code=t,P(this,tn,n),this.token=(o=kt(t)[0])!=null?o:x(this,Dn)}async watch(t,n,o){var V,G,q,K,Q;let[s,...r]=o,i=!x(this,tn)&&(s==null?void 0:s.token)||x(this,Dn),a=++dr(this,Ln)._,c=[...x(this,en),x(this,Dn)].includes(this.token)?[]:[this.token];P(this,en,o.map(E=>E.token));let f=async E=>{let D=E.length>0?[...new Set(E)].slice(0,Mm):void 0,j=B("host")||void 0,N=await t.askOnce({type:"watch",table:this.code,token:i,others:D,host:j});if(!(a!==x(this,Ln)||!N))return this.token=[i,...D!=null?D:[]][N.type==="watching"?N.chosen:0],N},u=x(this,tn)?[]:[...c,...kt(this.code)],m=await f(u);if(!m||m.type==="refused")return m;if(x(this,tn))return;let{earlier:h=[],event:p,seats:A=[]}=(G=(V=n())==null?void 0:V.view)!=null?G:{},$=[...h,...p?[p]:[]].flatMap(kt),y=(K=(q=n())==null?void 0:q.role.seats)!=null?K:[],w=y.filter(E=>r.some(({number:D})=>D===A[E].player)),v=this.token!==i&&y.length>0&&w.length===y.length,M=v?[]:y.length===0&&$.length>0&&[...u,...$];if(M&&!await f(M))return;let k=(Q=n())==null?void 0:Q.role,T=!!(k!=null&&k.seats.length||k!=null&&k.owner);(T||k!=null&&k.notice)&&this.keep(),v||Je(this.code,T&&!x(this,en).includes(this.token))}keep(){[...x(this,en),...kt(this.code)].includes(this.token)||Tt(this.code,this.token)}stop(){dr(this,Ln)._++}};tn=new WeakMap,Ln=new WeakMap,Dn=new WeakMap,en=new WeakMap;var Sm=3e3,Em=["iPhone","iPad","Android","CrOS","Windows","Macintosh","Linux"],Cm=["Edg","SamsungBrowser","Firefox","FxiOS","CriOS","Chrome","Safari"],Im={CrOS:"Chromebook",Macintosh:"Mac",Edg:"Edge",SamsungBrowser:"Samsung Internet",FxiOS:"Firefox",CriOS:"Chrome"};function ls(e=navigator.userAgent,t=navigator.maxTouchPoints){let n=t>1?e.replace("Macintosh","iPad"):e;return[Em,Cm].flatMap(s=>{var r;return(r=s.find(i=>n.includes(i)))!=null?r:[]}).map(s=>{var r;return(r=Im[s])!=null?r:s}).join(", ")||void 0}var Pr=e=>Ic(`servers/${En}/secrets`,e);async function Cc(){let t=B("players")===void 0&&!B("adopted")&&En.length===16?Ic("device/secrets",[]):[];return(await Promise.all([Pr([]),t])).flat()}async function Ic(e,t){if(Ne())return[];let n={"Iceflow-Secrets":t.join(" ")||"none"},o=fetch(e,{headers:n}).then(r=>r.json()),s=new Promise(r=>setTimeout(r,Sm,[]));return Promise.race([o.catch(()=>[]),s])}var Ur=12,Ue=()=>{var e,t;return(t=(e=B("players"))==null?void 0:e.split(`
`).filter(Boolean))!=null?t:[]},us=e=>W("players",[...new Set(e)].slice(0,Ur).join(`
`)),Bc=e=>e.length>0&&us([...Ue(),...e]),Bm=()=>B("playing","sessionStorage");function Oc(e){us([e,...Ue()]),W("playing",e,"sessionStorage")}var _e,po,nn,on,ho,ds,Nn,X,Tc,Fr,uo,Lc,Dc,Wr,fo,jr,mo,fs=class{constructor(t,n,o){z(this,X);Le(this,"state",{players:[],barred:!1,proof:null});z(this,_e);z(this,po);z(this,nn);z(this,on,[]);z(this,ho,[]);z(this,ds,Ue().length===0&&Cc().then(Bc));z(this,Nn,new Map);P(this,_e,t),P(this,po,n),P(this,nn,o)}get me(){return this.state.players[0]}async refresh(){var a,c;Ue().length===0&&await x(this,ds),await _(this,X,Tc).call(this);let[t,n]=[Ue(),ls()],s=(await Promise.all(t.map(f=>x(this,_e).call(this,{type:"identify",token:f,label:n})))).map(f=>f.type==="you"?f:void 0);P(this,on,s.flatMap((f,u)=>f!=null&&f.player?{...f.player,token:t[u]}:[])),_(this,X,Fr).call(this,s.some(f=>f==null?void 0:f.barred));let r=t.filter((f,u)=>{var m,h;return((m=s[u])==null?void 0:m.player)||((h=s[u])==null?void 0:h.barred)});r.some(f=>!x(this,ho).includes(f))&&Pr(P(this,ho,r)).then(Bc);let i=s[t.indexOf((c=(a=this.state.proof)==null?void 0:a.token)!=null?c:"")];i&&_(this,X,Dc).call(this,i)}named(t){var o;let n=(o=x(this,Nn).get(t))!=null?o:_(this,X,Lc).call(this,t);return x(this,Nn).set(t,n),n.finally(()=>x(this,Nn).delete(t))}async prove(t){let{proof:n}=this.state;if(!n)return;let{token:o,name:s}=n,r=await x(this,_e).call(this,{type:"sign_in",token:o,name:s,pin:t,label:ls()});if(r.type==="refused")return r;await this.refresh()}giveUp(){this.state.proof&&!this.state.proof.claim&&_(this,X,fo).call(this,this.state.proof.token),_(this,X,jr).call(this,null)}choose(t){Oc(t),_(this,X,Fr).call(this,this.state.barred)}async leave({number:t}){for(let{token:n}of x(this,on).filter(o=>o.number===t)){let o=await x(this,_e).call(this,{type:"sign_out",token:n});if(o.type==="refused")return x(this,nn).call(this,o);_(this,X,fo).call(this,n)}await this.refresh()}};_e=new WeakMap,po=new WeakMap,nn=new WeakMap,on=new WeakMap,ho=new WeakMap,ds=new WeakMap,Nn=new WeakMap,X=new WeakSet,Tc=async function(){let t=B("invitation","sessionStorage");if(!t)return;W("invitation","","sessionStorage");let n=_(this,X,Wr).call(this),o=await x(this,_e).call(this,{type:"sign_in",token:n,invitation:t,label:ls()});o.type==="refused"?(_(this,X,fo).call(this,n),x(this,nn).call(this,o)):Oc(n)},Fr=function(t){var r;let o=[...x(this,on).filter(({token:i})=>i===Bm()),...x(this,on)].filter((i,a,c)=>c.findIndex(({number:f})=>f===i.number)===a),[s]=o;(s||t||B("named"))&&Jo((r=s==null?void 0:s.name)!=null?r:""),W("named",s?"1":""),s&&W("playing",s.token,"sessionStorage"),_(this,X,mo).call(this,{players:o,barred:s?!!s.banned:t})},uo=function(t){let n=t.trim().toLowerCase(),o=this.state.players.find(s=>s.name.toLowerCase()===n);return o&&{name:o.name,player:o.token}},Lc=async function(t){var i;let n=_(this,X,uo).call(this,t);if(n)return n;let o=_(this,X,Wr).call(this),s=await x(this,_e).call(this,{type:"enrol",token:o,name:t});if(await this.refresh(),s.type==="you"&&s.player)return{name:s.player.name,player:o};let r=s.type==="refused"&&s.code==="name_taken"&&s.args.name;return r&&!_(this,X,uo).call(this,r)?(this.giveUp(),new Promise(a=>_(this,X,mo).call(this,{proof:{name:r,token:o,settle:a}}))):(_(this,X,fo).call(this,o),r?(i=_(this,X,uo).call(this,r))!=null?i:null:s.type==="refused"&&s.code==="too_many_players"?{name:t}:(s.type==="refused"&&x(this,nn).call(this,s),null))},Dc=function({player:t,claim:n,denied:o}){var i;let s=this.state.proof;if(t)return _(this,X,jr).call(this,(i=_(this,X,uo).call(this,t.name))!=null?i:null);let r=o?"denied":s.claim?"lapsed":s.outcome;_(this,X,mo).call(this,{proof:{...s,claim:n,outcome:n?void 0:r}})},Wr=function(){let[t,n]=[Mt(),this.state.players.map(s=>s.token)],o=Ue().length<Ur?Ue():n.slice(0,Ur-1);return us([...o,t]),t},fo=function(t){us(Ue().filter(n=>n!==t))},jr=function(t){var n;(n=this.state.proof)==null||n.settle(t),_(this,X,mo).call(this,{proof:null})},mo=function(t){this.state={...this.state,...t},x(this,po).call(this)};function Nc(e){let t=e.length,n=0,o=0;for(;o<t;){let s=e.charCodeAt(o++);if((s&4294967168)===0){n++;continue}else if((s&4294965248)===0)n+=2;else{if(s>=55296&&s<=56319&&o<t){let r=e.charCodeAt(o);(r&64512)===56320&&(++o,s=((s&1023)<<10)+(r&1023)+65536)}(s&4294901760)===0?n+=3:n+=4}}return n}function Om(e,t,n){let o=e.length,s=n,r=0;for(;r<o;){let i=e.charCodeAt(r++);if((i&4294967168)===0){t[s++]=i;continue}else if((i&4294965248)===0)t[s++]=i>>6&31|192;else{if(i>=55296&&i<=56319&&r<o){let a=e.charCodeAt(r);(a&64512)===56320&&(++r,i=((i&1023)<<10)+(a&1023)+65536)}(i&4294901760)===0?(t[s++]=i>>12&15|224,t[s++]=i>>6&63|128):(t[s++]=i>>18&7|240,t[s++]=i>>12&63|128,t[s++]=i>>6&63|128)}t[s++]=i&63|128}}var Tm=new TextEncoder,Lm=50;function Dm(e,t,n){Tm.encodeInto(e,t.subarray(n))}function Rc(e,t,n){e.length>Lm?Dm(e,t,n):Om(e,t,n)}var Nm=4096;function Hr(e,t,n){let o=t,s=o+n,r=[],i="";for(;o<s;){let a=e[o++];if((a&128)===0)r.push(a);else if((a&224)===192){let c=e[o++]&63;r.push((a&31)<<6|c)}else if((a&240)===224){let c=e[o++]&63,f=e[o++]&63;r.push((a&31)<<12|c<<6|f)}else if((a&248)===240){let c=e[o++]&63,f=e[o++]&63,u=e[o++]&63,m=(a&7)<<18|c<<12|f<<6|u;m>65535&&(m-=65536,r.push(m>>>10&1023|55296),m=56320|m&1023),r.push(m)}else r.push(a);r.length>=Nm&&(i+=String.fromCharCode(...r),r.length=0)}return r.length>0&&(i+=String.fromCharCode(...r)),i}var Rm=new TextDecoder,zm=200;function Pm(e,t,n){let o=e.subarray(t,t+n);return Rm.decode(o)}function zc(e,t,n){return n>zm?Pm(e,t,n):Hr(e,t,n)}var sn=class{type;data;constructor(t,n){this.type=t,this.data=n}};var Rt=class e extends Error{constructor(t){super(t);let n=Object.create(e.prototype);Object.setPrototypeOf(this,n),Object.defineProperty(this,"name",{configurable:!0,enumerable:!1,value:e.name})}};function Pc(e,t,n){let o=n/4294967296,s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ms(e,t,n){let o=Math.floor(n/4294967296),s=n;e.setUint32(t,o),e.setUint32(t+4,s)}function ps(e,t){let n=e.getInt32(t),o=e.getUint32(t+4);return n*4294967296+o}function Uc(e,t){let n=e.getUint32(t),o=e.getUint32(t+4);return n*4294967296+o}var Um=-1,Fm=4294967296-1,Wm=17179869184-1;function jm({sec:e,nsec:t}){if(e>=0&&t>=0&&e<=Wm)if(t===0&&e<=Fm){let n=new Uint8Array(4);return new DataView(n.buffer).setUint32(0,e),n}else{let n=e/4294967296,o=e&4294967295,s=new Uint8Array(8),r=new DataView(s.buffer);return r.setUint32(0,t<<2|n&3),r.setUint32(4,o),s}else{let n=new Uint8Array(12),o=new DataView(n.buffer);return o.setUint32(0,t),ms(o,4,e),n}}function Hm(e){let t=e.getTime(),n=Math.floor(t/1e3),o=(t-n*1e3)*1e6,s=Math.floor(o/1e9);return{sec:n+s,nsec:o-s*1e9}}function Gm(e){if(e instanceof Date){let t=Hm(e);return jm(t)}else return null}function qm(e){let t=new DataView(e.buffer,e.byteOffset,e.byteLength);switch(e.byteLength){case 4:return{sec:t.getUint32(0),nsec:0};case 8:{let n=t.getUint32(0),o=t.getUint32(4),s=(n&3)*4294967296+o,r=n>>>2;return{sec:s,nsec:r}}case 12:{let n=ps(t,4),o=t.getUint32(0);return{sec:n,nsec:o}}default:throw new Rt(`Unrecognized data size for timestamp (expected 4, 8, or 12): ${e.length}`)}}function Qm(e){let t=qm(e);return new Date(t.sec*1e3+t.nsec/1e6)}var Fc={type:Um,encode:Gm,decode:Qm};var hs=class hs{__brand;builtInEncoders=[];builtInDecoders=[];encoders=[];decoders=[];constructor(){this.register(Fc)}register({type:t,encode:n,decode:o}){if(t>=0)this.encoders[t]=n,this.decoders[t]=o;else{let s=-1-t;this.builtInEncoders[s]=n,this.builtInDecoders[s]=o}}tryToEncode(t,n){for(let o=0;o<this.builtInEncoders.length;o++){let s=this.builtInEncoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=-1-o;return new sn(i,r)}}}for(let o=0;o<this.encoders.length;o++){let s=this.encoders[o];if(s!=null){let r=s(t,n);if(r!=null){let i=o;return new sn(i,r)}}}return t instanceof sn?t:null}decode(t,n,o){let s=n<0?this.builtInDecoders[-1-n]:this.decoders[n];return s?s(t,n,o):new sn(n,t)}};Le(hs,"defaultCodec",new hs);var Rn=hs;function Km(e){return e instanceof ArrayBuffer||typeof SharedArrayBuffer<"u"&&e instanceof SharedArrayBuffer}function Ao(e){return e instanceof Uint8Array?e:ArrayBuffer.isView(e)?new Uint8Array(e.buffer,e.byteOffset,e.byteLength):Km(e)?new Uint8Array(e):Uint8Array.from(e)}var Ym=100,Xm=2048,As=class e{extensionCodec;context;useBigInt64;maxDepth;initialBufferSize;sortKeys;forceFloat32;ignoreUndefined;forceIntegerToFloat;pos;view;bytes;entered=!1;constructor(t){var n,o,s,r,i,a,c,f;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Rn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.maxDepth=(s=t==null?void 0:t.maxDepth)!=null?s:Ym,this.initialBufferSize=(r=t==null?void 0:t.initialBufferSize)!=null?r:Xm,this.sortKeys=(i=t==null?void 0:t.sortKeys)!=null?i:!1,this.forceFloat32=(a=t==null?void 0:t.forceFloat32)!=null?a:!1,this.ignoreUndefined=(c=t==null?void 0:t.ignoreUndefined)!=null?c:!1,this.forceIntegerToFloat=(f=t==null?void 0:t.forceIntegerToFloat)!=null?f:!1,this.pos=0,this.view=new DataView(new ArrayBuffer(this.initialBufferSize)),this.bytes=new Uint8Array(this.view.buffer)}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,maxDepth:this.maxDepth,initialBufferSize:this.initialBufferSize,sortKeys:this.sortKeys,forceFloat32:this.forceFloat32,ignoreUndefined:this.ignoreUndefined,forceIntegerToFloat:this.forceIntegerToFloat})}reinitializeState(){this.pos=0}encodeSharedRef(t){if(this.entered)return this.clone().encodeSharedRef(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.subarray(0,this.pos)}finally{this.entered=!1}}encode(t){if(this.entered)return this.clone().encode(t);try{return this.entered=!0,this.reinitializeState(),this.doEncode(t,1),this.bytes.slice(0,this.pos)}finally{this.entered=!1}}doEncode(t,n){if(n>this.maxDepth)throw new Error(`Too deep objects in depth ${n}`);t==null?this.encodeNil():typeof t=="boolean"?this.encodeBoolean(t):typeof t=="number"?this.forceIntegerToFloat?this.encodeNumberAsFloat(t):this.encodeNumber(t):typeof t=="string"?this.encodeString(t):this.useBigInt64&&typeof t=="bigint"?this.encodeBigInt64(t):this.encodeObject(t,n)}ensureBufferSizeToWrite(t){let n=this.pos+t;this.view.byteLength<n&&this.resizeBuffer(n*2)}resizeBuffer(t){let n=new ArrayBuffer(t),o=new Uint8Array(n),s=new DataView(n);o.set(this.bytes),this.view=s,this.bytes=o}encodeNil(){this.writeU8(192)}encodeBoolean(t){t===!1?this.writeU8(194):this.writeU8(195)}encodeNumber(t){!this.forceIntegerToFloat&&Number.isSafeInteger(t)?t>=0?t<128?this.writeU8(t):t<256?(this.writeU8(204),this.writeU8(t)):t<65536?(this.writeU8(205),this.writeU16(t)):t<4294967296?(this.writeU8(206),this.writeU32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(207),this.writeU64(t)):t>=-32?this.writeU8(224|t+32):t>=-128?(this.writeU8(208),this.writeI8(t)):t>=-32768?(this.writeU8(209),this.writeI16(t)):t>=-2147483648?(this.writeU8(210),this.writeI32(t)):this.useBigInt64?this.encodeNumberAsFloat(t):(this.writeU8(211),this.writeI64(t)):this.encodeNumberAsFloat(t)}encodeNumberAsFloat(t){this.forceFloat32?(this.writeU8(202),this.writeF32(t)):(this.writeU8(203),this.writeF64(t))}encodeBigInt64(t){t>=BigInt(0)?(this.writeU8(207),this.writeBigUint64(t)):(this.writeU8(211),this.writeBigInt64(t))}writeStringHeader(t){if(t<32)this.writeU8(160+t);else if(t<256)this.writeU8(217),this.writeU8(t);else if(t<65536)this.writeU8(218),this.writeU16(t);else if(t<4294967296)this.writeU8(219),this.writeU32(t);else throw new Error(`Too long string: ${t} bytes in UTF-8`)}encodeString(t){let o=Nc(t);this.ensureBufferSizeToWrite(5+o),this.writeStringHeader(o),Rc(t,this.bytes,this.pos),this.pos+=o}encodeObject(t,n){let o=this.extensionCodec.tryToEncode(t,this.context);if(o!=null)this.encodeExtension(o);else if(Array.isArray(t))this.encodeArray(t,n);else if(ArrayBuffer.isView(t))this.encodeBinary(t);else if(typeof t=="object")this.encodeMap(t,n);else throw new Error(`Unrecognized object: ${Object.prototype.toString.apply(t)}`)}encodeBinary(t){let n=t.byteLength;if(n<256)this.writeU8(196),this.writeU8(n);else if(n<65536)this.writeU8(197),this.writeU16(n);else if(n<4294967296)this.writeU8(198),this.writeU32(n);else throw new Error(`Too large binary: ${n}`);let o=Ao(t);this.writeU8a(o)}encodeArray(t,n){let o=t.length;if(o<16)this.writeU8(144+o);else if(o<65536)this.writeU8(220),this.writeU16(o);else if(o<4294967296)this.writeU8(221),this.writeU32(o);else throw new Error(`Too large array: ${o}`);for(let s of t)this.doEncode(s,n+1)}countWithoutUndefined(t,n){let o=0;for(let s of n)t[s]!==void 0&&o++;return o}encodeMap(t,n){let o=Object.keys(t);this.sortKeys&&o.sort();let s=this.ignoreUndefined?this.countWithoutUndefined(t,o):o.length;if(s<16)this.writeU8(128+s);else if(s<65536)this.writeU8(222),this.writeU16(s);else if(s<4294967296)this.writeU8(223),this.writeU32(s);else throw new Error(`Too large map object: ${s}`);for(let r of o){let i=t[r];this.ignoreUndefined&&i===void 0||(this.encodeString(r),this.doEncode(i,n+1))}}encodeExtension(t){if(typeof t.data=="function"){let o=t.data(this.pos+6),s=o.length;if(s>=4294967296)throw new Error(`Too large extension object: ${s}`);this.writeU8(201),this.writeU32(s),this.writeI8(t.type),this.writeU8a(o);return}let n=t.data.length;if(n===1)this.writeU8(212);else if(n===2)this.writeU8(213);else if(n===4)this.writeU8(214);else if(n===8)this.writeU8(215);else if(n===16)this.writeU8(216);else if(n<256)this.writeU8(199),this.writeU8(n);else if(n<65536)this.writeU8(200),this.writeU16(n);else if(n<4294967296)this.writeU8(201),this.writeU32(n);else throw new Error(`Too large extension object: ${n}`);this.writeI8(t.type),this.writeU8a(t.data)}writeU8(t){this.ensureBufferSizeToWrite(1),this.view.setUint8(this.pos,t),this.pos++}writeU8a(t){let n=t.length;this.ensureBufferSizeToWrite(n),this.bytes.set(t,this.pos),this.pos+=n}writeI8(t){this.ensureBufferSizeToWrite(1),this.view.setInt8(this.pos,t),this.pos++}writeU16(t){this.ensureBufferSizeToWrite(2),this.view.setUint16(this.pos,t),this.pos+=2}writeI16(t){this.ensureBufferSizeToWrite(2),this.view.setInt16(this.pos,t),this.pos+=2}writeU32(t){this.ensureBufferSizeToWrite(4),this.view.setUint32(this.pos,t),this.pos+=4}writeI32(t){this.ensureBufferSizeToWrite(4),this.view.setInt32(this.pos,t),this.pos+=4}writeF32(t){this.ensureBufferSizeToWrite(4),this.view.setFloat32(this.pos,t),this.pos+=4}writeF64(t){this.ensureBufferSizeToWrite(8),this.view.setFloat64(this.pos,t),this.pos+=8}writeU64(t){this.ensureBufferSizeToWrite(8),Pc(this.view,this.pos,t),this.pos+=8}writeI64(t){this.ensureBufferSizeToWrite(8),ms(this.view,this.pos,t),this.pos+=8}writeBigUint64(t){this.ensureBufferSizeToWrite(8),this.view.setBigUint64(this.pos,t),this.pos+=8}writeBigInt64(t){this.ensureBufferSizeToWrite(8),this.view.setBigInt64(this.pos,t),this.pos+=8}};function Gr(e,t){return new As(t).encodeSharedRef(e)}function $s(e){return`${e<0?"-":""}0x${Math.abs(e).toString(16).padStart(2,"0")}`}var Vm=16,Zm=16,gs=class{hit=0;miss=0;caches;maxKeyLength;maxLengthPerKey;constructor(t=Vm,n=Zm){this.maxKeyLength=t,this.maxLengthPerKey=n,this.caches=[];for(let o=0;o<this.maxKeyLength;o++)this.caches.push([])}canBeCached(t){return t>0&&t<=this.maxKeyLength}find(t,n,o){let s=this.caches[o-1];t:for(let r of s){let i=r.bytes;for(let a=0;a<o;a++)if(i[a]!==t[n+a])continue t;return r.str}return null}store(t,n){let o=this.caches[t.length-1],s={bytes:t,str:n};o.length>=this.maxLengthPerKey?o[Math.random()*o.length|0]=s:o.push(s)}decode(t,n,o){let s=this.find(t,n,o);if(s!=null)return this.hit++,s;this.miss++;let r=Hr(t,n,o),i=Uint8Array.prototype.slice.call(t,n,n+o);return this.store(i,r),r}};var qr="array",yo="map_key",jc="map_value",Jm=e=>{if(typeof e=="string"||typeof e=="number")return e;throw new Rt("The type of key must be string or number but "+typeof e)},Qr=class{stack=[];stackHeadPosition=-1;get length(){return this.stackHeadPosition+1}top(){return this.stack[this.stackHeadPosition]}pushArrayState(t){let n=this.getUninitializedStateFromPool();n.type=qr,n.position=0,n.size=t,n.array=new Array(t)}pushMapState(t){let n=this.getUninitializedStateFromPool();n.type=yo,n.readCount=0,n.size=t,n.map={}}getUninitializedStateFromPool(){if(this.stackHeadPosition++,this.stackHeadPosition===this.stack.length){let t={type:void 0,size:0,array:void 0,position:0,readCount:0,map:void 0,key:null};this.stack.push(t)}return this.stack[this.stackHeadPosition]}release(t){if(this.stack[this.stackHeadPosition]!==t)throw new Error("Invalid stack state. Released state is not on top of the stack.");if(t.type===qr){let o=t;o.size=0,o.array=void 0,o.position=0,o.type=void 0}if(t.type===yo||t.type===jc){let o=t;o.size=0,o.map=void 0,o.readCount=0,o.type=void 0}this.stackHeadPosition--}reset(){this.stack.length=0,this.stackHeadPosition=-1}},go=-1,Kr=new DataView(new ArrayBuffer(0)),tp=new Uint8Array(Kr.buffer);try{Kr.getInt8(0)}catch(e){if(!(e instanceof RangeError))throw new Error("This module is not supported in the current JavaScript engine because DataView does not throw RangeError on out-of-bounds access")}var Wc=new RangeError("Insufficient data"),ep=new gs,ys=class e{extensionCodec;context;useBigInt64;rawStrings;maxStrLength;maxBinLength;maxArrayLength;maxMapLength;maxExtLength;keyDecoder;mapKeyConverter;totalPos=0;pos=0;view=Kr;bytes=tp;headByte=go;stack=new Qr;entered=!1;constructor(t){var n,o,s,r,i,a,c,f,u;this.extensionCodec=(n=t==null?void 0:t.extensionCodec)!=null?n:Rn.defaultCodec,this.context=t==null?void 0:t.context,this.useBigInt64=(o=t==null?void 0:t.useBigInt64)!=null?o:!1,this.rawStrings=(s=t==null?void 0:t.rawStrings)!=null?s:!1,this.maxStrLength=(r=t==null?void 0:t.maxStrLength)!=null?r:4294967295,this.maxBinLength=(i=t==null?void 0:t.maxBinLength)!=null?i:4294967295,this.maxArrayLength=(a=t==null?void 0:t.maxArrayLength)!=null?a:4294967295,this.maxMapLength=(c=t==null?void 0:t.maxMapLength)!=null?c:4294967295,this.maxExtLength=(f=t==null?void 0:t.maxExtLength)!=null?f:4294967295,this.keyDecoder=(t==null?void 0:t.keyDecoder)!==void 0?t.keyDecoder:ep,this.mapKeyConverter=(u=t==null?void 0:t.mapKeyConverter)!=null?u:Jm}clone(){return new e({extensionCodec:this.extensionCodec,context:this.context,useBigInt64:this.useBigInt64,rawStrings:this.rawStrings,maxStrLength:this.maxStrLength,maxBinLength:this.maxBinLength,maxArrayLength:this.maxArrayLength,maxMapLength:this.maxMapLength,maxExtLength:this.maxExtLength,keyDecoder:this.keyDecoder})}reinitializeState(){this.totalPos=0,this.headByte=go,this.stack.reset()}setBuffer(t){let n=Ao(t);this.bytes=n,this.view=new DataView(n.buffer,n.byteOffset,n.byteLength),this.pos=0}appendBuffer(t){if(this.headByte===go&&!this.hasRemaining(1))this.setBuffer(t);else{let n=this.bytes.subarray(this.pos),o=Ao(t),s=new Uint8Array(n.length+o.length);s.set(n),s.set(o,n.length),this.setBuffer(s)}}hasRemaining(t){return this.view.byteLength-this.pos>=t}createExtraByteError(t){let{view:n,pos:o}=this;return new RangeError(`Extra ${n.byteLength-o} of ${n.byteLength} byte(s) found at buffer[${t}]`)}decode(t){if(this.entered)return this.clone().decode(t);try{this.entered=!0,this.reinitializeState(),this.setBuffer(t);let n=this.doDecodeSync();if(this.hasRemaining(1))throw this.createExtraByteError(this.pos);return n}finally{this.entered=!1}}*decodeMulti(t){if(this.entered){yield*this.clone().decodeMulti(t);return}try{for(this.entered=!0,this.reinitializeState(),this.setBuffer(t);this.hasRemaining(1);)yield this.doDecodeSync()}finally{this.entered=!1}}async decodeAsync(t){if(this.entered)return this.clone().decodeAsync(t);try{this.entered=!0;let n=!1,o;for await(let a of t){if(n)throw this.entered=!1,this.createExtraByteError(this.totalPos);this.appendBuffer(a);try{o=this.doDecodeSync(),n=!0}catch(c){if(!(c instanceof RangeError))throw c}this.totalPos+=this.pos}if(n){if(this.hasRemaining(1))throw this.createExtraByteError(this.totalPos);return o}let{headByte:s,pos:r,totalPos:i}=this;throw new RangeError(`Insufficient data in parsing ${$s(s)} at ${i} (${r} in the current buffer)`)}finally{this.entered=!1}}decodeArrayStream(t){return this.decodeMultiAsync(t,!0)}decodeStream(t){return this.decodeMultiAsync(t,!1)}async*decodeMultiAsync(t,n){if(this.entered){yield*this.clone().decodeMultiAsync(t,n);return}try{this.entered=!0;let o=n,s=-1;for await(let r of t){if(n&&s===0)throw this.createExtraByteError(this.totalPos);this.appendBuffer(r),o&&(s=this.readArraySize(),o=!1,this.complete());try{for(;yield this.doDecodeSync(),--s!==0;);}catch(i){if(!(i instanceof RangeError))throw i}this.totalPos+=this.pos}}finally{this.entered=!1}}doDecodeSync(){t:for(;;){let t=this.readHeadByte(),n;if(t>=224)n=t-256;else if(t<192)if(t<128)n=t;else if(t<144){let s=t-128;if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t<160){let s=t-144;if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else{let s=t-160;n=this.decodeString(s,0)}else if(t===192)n=null;else if(t===194)n=!1;else if(t===195)n=!0;else if(t===202)n=this.readF32();else if(t===203)n=this.readF64();else if(t===204)n=this.readU8();else if(t===205)n=this.readU16();else if(t===206)n=this.readU32();else if(t===207)this.useBigInt64?n=this.readU64AsBigInt():n=this.readU64();else if(t===208)n=this.readI8();else if(t===209)n=this.readI16();else if(t===210)n=this.readI32();else if(t===211)this.useBigInt64?n=this.readI64AsBigInt():n=this.readI64();else if(t===217){let s=this.lookU8();n=this.decodeString(s,1)}else if(t===218){let s=this.lookU16();n=this.decodeString(s,2)}else if(t===219){let s=this.lookU32();n=this.decodeString(s,4)}else if(t===220){let s=this.readU16();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===221){let s=this.readU32();if(s!==0){this.pushArrayState(s),this.complete();continue t}else n=[]}else if(t===222){let s=this.readU16();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===223){let s=this.readU32();if(s!==0){this.pushMapState(s),this.complete();continue t}else n={}}else if(t===196){let s=this.lookU8();n=this.decodeBinary(s,1)}else if(t===197){let s=this.lookU16();n=this.decodeBinary(s,2)}else if(t===198){let s=this.lookU32();n=this.decodeBinary(s,4)}else if(t===212)n=this.decodeExtension(1,0);else if(t===213)n=this.decodeExtension(2,0);else if(t===214)n=this.decodeExtension(4,0);else if(t===215)n=this.decodeExtension(8,0);else if(t===216)n=this.decodeExtension(16,0);else if(t===199){let s=this.lookU8();n=this.decodeExtension(s,1)}else if(t===200){let s=this.lookU16();n=this.decodeExtension(s,2)}else if(t===201){let s=this.lookU32();n=this.decodeExtension(s,4)}else throw new Rt(`Unrecognized type byte: ${$s(t)}`);this.complete();let o=this.stack;for(;o.length>0;){let s=o.top();if(s.type===qr)if(s.array[s.position]=n,s.position++,s.position===s.size)n=s.array,o.release(s);else continue t;else if(s.type===yo){if(n==="__proto__")throw new Rt("The key __proto__ is not allowed");s.key=this.mapKeyConverter(n),s.type=jc;continue t}else if(s.map[s.key]=n,s.readCount++,s.readCount===s.size)n=s.map,o.release(s);else{s.key=null,s.type=yo;continue t}}return n}}readHeadByte(){return this.headByte===go&&(this.headByte=this.readU8()),this.headByte}complete(){this.headByte=go}readArraySize(){let t=this.readHeadByte();switch(t){case 220:return this.readU16();case 221:return this.readU32();default:{if(t<160)return t-144;throw new Rt(`Unrecognized array type byte: ${$s(t)}`)}}}pushMapState(t){if(t>this.maxMapLength)throw new Rt(`Max length exceeded: map length (${t}) > maxMapLengthLength (${this.maxMapLength})`);this.stack.pushMapState(t)}pushArrayState(t){if(t>this.maxArrayLength)throw new Rt(`Max length exceeded: array length (${t}) > maxArrayLength (${this.maxArrayLength})`);this.stack.pushArrayState(t)}decodeString(t,n){return!this.rawStrings||this.stateIsMapKey()?this.decodeUtf8String(t,n):this.decodeBinary(t,n)}decodeUtf8String(t,n){var r;if(t>this.maxStrLength)throw new Rt(`Max length exceeded: UTF-8 byte length (${t}) > maxStrLength (${this.maxStrLength})`);if(this.bytes.byteLength<this.pos+n+t)throw Wc;let o=this.pos+n,s;return this.stateIsMapKey()&&((r=this.keyDecoder)!=null&&r.canBeCached(t))?s=this.keyDecoder.decode(this.bytes,o,t):s=zc(this.bytes,o,t),this.pos+=n+t,s}stateIsMapKey(){return this.stack.length>0?this.stack.top().type===yo:!1}decodeBinary(t,n){if(t>this.maxBinLength)throw new Rt(`Max length exceeded: bin length (${t}) > maxBinLength (${this.maxBinLength})`);if(!this.hasRemaining(t+n))throw Wc;let o=this.pos+n,s=this.bytes.subarray(o,o+t);return this.pos+=n+t,s}decodeExtension(t,n){if(t>this.maxExtLength)throw new Rt(`Max length exceeded: ext length (${t}) > maxExtLength (${this.maxExtLength})`);let o=this.view.getInt8(this.pos+n),s=this.decodeBinary(t,n+1);return this.extensionCodec.decode(s,o,this.context)}lookU8(){return this.view.getUint8(this.pos)}lookU16(){return this.view.getUint16(this.pos)}lookU32(){return this.view.getUint32(this.pos)}readU8(){let t=this.view.getUint8(this.pos);return this.pos++,t}readI8(){let t=this.view.getInt8(this.pos);return this.pos++,t}readU16(){let t=this.view.getUint16(this.pos);return this.pos+=2,t}readI16(){let t=this.view.getInt16(this.pos);return this.pos+=2,t}readU32(){let t=this.view.getUint32(this.pos);return this.pos+=4,t}readI32(){let t=this.view.getInt32(this.pos);return this.pos+=4,t}readU64(){let t=Uc(this.view,this.pos);return this.pos+=8,t}readI64(){let t=ps(this.view,this.pos);return this.pos+=8,t}readU64AsBigInt(){let t=this.view.getBigUint64(this.pos);return this.pos+=8,t}readI64AsBigInt(){let t=this.view.getBigInt64(this.pos);return this.pos+=8,t}readF32(){let t=this.view.getFloat32(this.pos);return this.pos+=4,t}readF64(){let t=this.view.getFloat64(this.pos);return this.pos+=8,t}};function Yr(e,t){return new ys(t).decode(e)}var Gc,qc;(qc=(Gc=TextEncoder.prototype).encodeInto)!=null||(Gc.encodeInto=function(e,t){let n=new TextEncoder().encode(e);return t.set(n),{read:e.length,written:n.length}});var np=1,Hc=3e3,Pn=1e4,op=1500,sp=4e4,ws=100,rp=2e3,Un,wo,xo,Gt,me,Fe,be,an,cn,Fn,vo,pe,tt,xs,Xr,Qc,Vr,Kc,rn,zn,vs=class{constructor(t,n,o){z(this,tt);z(this,Un);z(this,wo);z(this,xo);z(this,Gt);z(this,me,!1);z(this,Fe,!1);z(this,be,ws);z(this,an,Pn);z(this,cn,0);z(this,Fn,0);z(this,vo);z(this,pe,new Map);P(this,Un,t),P(this,wo,n),P(this,xo,o),_(this,tt,xs).call(this);let s=setInterval(()=>x(this,me)&&_(this,tt,rn).call(this,{type:"ping"}),Hc),r=()=>{document.hidden||Date.now()-x(this,cn)<2*Hc||(P(this,be,ws),x(this,me)?_(this,tt,Vr).call(this,op):x(this,cn)&&this.restart())};document.addEventListener("visibilitychange",r),document.addEventListener("resume",r),addEventListener("online",r),P(this,vo,()=>{clearInterval(s),document.removeEventListener("visibilitychange",r),document.removeEventListener("resume",r),removeEventListener("online",r)})}close(){x(this,vo).call(this),this.restart(),clearTimeout(x(this,Fn))}ask(t){let n={...t,id:Mt()};return x(this,me)&&_(this,tt,rn).call(this,n),new Promise(o=>x(this,pe).set(n.id,{message:n,settle:o}))}askOnce(t){let n={...t,id:Mt()};return new Promise(o=>{if(!x(this,me))return o(void 0);x(this,pe).set(n.id,{message:n,settle:o,lapse:()=>o(void 0)}),_(this,tt,rn).call(this,n)})}retry(){P(this,be,ws),P(this,Fe,!0),this.restart()}restart(){for(let[t,{lapse:n}]of x(this,pe))n&&x(this,pe).delete(t),n==null||n();_(this,tt,Xr).call(this),P(this,me,!1),x(this,Fe)||sc(),x(this,xo).call(this,!x(this,Fe)),_(this,tt,zn).call(this,x(this,be)*(.5+Math.random()/2),()=>_(this,tt,xs).call(this)),P(this,be,Math.min(x(this,be)*2,rp))}};Un=new WeakMap,wo=new WeakMap,xo=new WeakMap,Gt=new WeakMap,me=new WeakMap,Fe=new WeakMap,be=new WeakMap,an=new WeakMap,cn=new WeakMap,Fn=new WeakMap,vo=new WeakMap,pe=new WeakMap,tt=new WeakSet,xs=function(t){var s;P(this,Fe,!1);try{P(this,Gt,(s=ap())!=null?s:new WebSocket(oc(x(this,Un))))}catch(r){return console.warn(r),_(this,tt,zn).call(this,0,()=>this.restart())}let n=x(this,Gt);n.binaryType="arraybuffer";let o=()=>_(this,tt,rn).call(this,{type:"hello",protocol:np,password:t});n.readyState===WebSocket.OPEN?o():n.onopen=o,n.onmessage=({data:r})=>{let i=Yr(r);(x(this,me)||!_(this,tt,Qc).call(this,i,!!t))&&_(this,tt,Kc).call(this,i)},n.onclose=()=>this.restart(),_(this,tt,zn).call(this,x(this,an),()=>{x(this,cn)||P(this,an,Math.min(x(this,an)*2,sp)),this.restart()})},Xr=function(){x(this,Gt)&&(x(this,Gt).onopen=x(this,Gt).onmessage=x(this,Gt).onclose=null,x(this,Gt).close(),P(this,Gt,void 0))},Qc=function(t,n){let o=t.type==="refused"&&t.code==="password_needed";if(!o&&t.type!=="welcome")return!1;let s=t.type==="welcome"?t.server_id:t.args.server_id,r=B("password");if(s!==En)Ne()||ip(),this.restart();else if(o&&r&&!n)_(this,tt,Xr).call(this),_(this,tt,xs).call(this,r);else return!1;return!0},Vr=function(t){_(this,tt,rn).call(this,{type:"ping"}),_(this,tt,zn).call(this,t,()=>this.restart())},Kc=function(t){var o;P(this,cn,Date.now()),P(this,Fe,!0),P(this,an,Pn),_(this,tt,zn).call(this,Pn,()=>document.hidden?_(this,tt,Vr).call(this,Pn):this.restart());let n=t.type==="welcome"?[...x(this,pe).values()]:[];t.type==="welcome"&&(P(this,me,!0),P(this,be,ws)),(t.type==="welcome"||t.type==="address_changed")&&rc(x(this,Un),t),x(this,wo).call(this,t);for(let{message:s}of n)_(this,tt,rn).call(this,s);"id"in t&&t.id&&((o=x(this,pe).get(t.id))==null||o.settle(t),x(this,pe).delete(t.id))},rn=function(t){var n;((n=x(this,Gt))==null?void 0:n.readyState)===WebSocket.OPEN&&x(this,Gt).send(Gr(t,{ignoreUndefined:!0}))},zn=function(t,n){clearTimeout(x(this,Fn)),P(this,Fn,setTimeout(n,t))};function ip(){var e;Date.now()-Number((e=B("reloaded","sessionStorage"))!=null?e:0)<Pn||(W("reloaded",`${Date.now()}`,"sessionStorage"),location.reload())}function ap(){let e=window,t=e.early;if(e.early=void 0,t&&t.readyState<=WebSocket.OPEN&&performance.now()<Pn/2)return t;t==null||t.close()}var cp=250,Yc=15*1024,lp={ask:{type:"join"},withdraw:{type:"admit",agree:!1}},ie,Wn,he,jn,un,fn,Hn,bo,ko,L,Zr,ln,Jr,_o,Vc,Zc,Jc,ti,it,_s=class{constructor(t){z(this,L);Le(this,"state",{server:null,reconnecting:!1,unreachable:!1,turnedAway:null,password:null,lobbyEdition:0,claimsEdition:0,table:null,noTable:null,pending:!1,notice:null});z(this,ie);z(this,Wn,new Set);z(this,he,null);z(this,jn,new Map);z(this,un,Promise.resolve());z(this,fn,Promise.resolve());z(this,Hn,!1);z(this,bo,0);z(this,ko,0);P(this,ie,new vs(t,n=>_(this,L,Zc).call(this,n),n=>_(this,L,it).call(this,{reconnecting:!0,unreachable:n}))),this.url=t,this.identity=new fs(n=>this.query(n),()=>(this.events.follow(),_(this,L,it).call(this,{lobbyEdition:this.state.lobbyEdition+1})),n=>_(this,L,it).call(this,{notice:n})),this.events=new as(x(this,ie),()=>{var n;return(n=this.identity.me)==null?void 0:n.token},()=>_(this,L,it).call(this,{}))}subscribe(t){return x(this,Wn).add(t),t(this.state),()=>x(this,Wn).delete(t)}get connected(){return!!this.state.server&&!this.state.reconnecting}now(){return(this.connected?Date.now():x(this,ko))+x(this,bo)}query(t){return x(this,ie).ask(t)}async tables(t){let n=await _(this,L,ln).call(this,"codes"in t?{type:"find_tables",...t}:{type:"list_tables",...t});return n.type==="tables"?n:{tables:[],more:!1}}async importRecord(t){for(let n=0;n<t.size;n+=Yc){let o=new Uint8Array(await t.slice(n,n+Yc).arrayBuffer()),s=await this.query({type:"upload",offset:n,content:o});if(s.type==="refused")return s}return _(this,L,Zr).call(this,{type:"import",size:t.size})}async make(t,...n){let o=await _(this,L,Zr).call(this,t,n);return typeof o=="string"?o:(_(this,L,it).call(this,{notice:o}),null)}follow(t,n){P(this,he,new cs(t,n)),_(this,L,_o).call(this)}unfollow(){var t;(t=x(this,he))==null||t.stop(),P(this,he,null),_(this,L,it).call(this,{table:null,noTable:null}),x(this,ie).askOnce({type:"unwatch"})}async sitting(t,n){await x(this,un);let[{me:o},s]=[this.identity,t.trim()];if(!s)return o?{name:o.name,player:o.token}:{name:n};let r=await this.identity.named(s);return o||await _(this,L,_o).call(this),r}playAs(t){return this.identity.choose(t),_(this,L,_o).call(this)}asHost(t){var n;return _(this,L,ln).call(this,Xc(t,(n=B("host"))!=null?n:""))}tell(t){return _(this,L,ln).call(this,t)}get token(){var t;return(t=x(this,he))==null?void 0:t.token}may(t,n){let o=this.state.table&&On(this.state.table,t,n);if(!o)return;let s=o.as_host&&{token:B("host")};return r=>this.act({type:t,seat:n,...lp[t],...r,...s})}async act(t){let n=x(this,he);if(!n)return!1;await x(this,fn),n.keep();let o={token:n.token,...t,table:n.code};return(await _(this,L,ln).call(this,o)).type==="accepted"}async decide({revision:t},n){if(this.state.pending)return!1;_(this,L,it).call(this,{pending:!0,notice:null});let o=await this.act(n?{type:"play",revision:t,step:n}:{type:"undo",revision:t});return _(this,L,it).call(this,{pending:!1}),o}tryPassword(t){W("password",t),_(this,L,it).call(this,{password:"checking"}),x(this,ie).retry()}dismissNotice(){_(this,L,it).call(this,{notice:null})}};ie=new WeakMap,Wn=new WeakMap,he=new WeakMap,jn=new WeakMap,un=new WeakMap,fn=new WeakMap,Hn=new WeakMap,bo=new WeakMap,ko=new WeakMap,L=new WeakSet,Zr=async function(t,n=[]){var a;let o=(a=this.identity.me)==null?void 0:a.token,s=o!=null?o:Mt(),r=await this.query(Xc(t,s));if(r.type==="refused")return r;let i=r.table;o||Tt(i,s),(!o||t.type==="import")&&Je(i,!0);for(let c of n)await _(this,L,ln).call(this,{type:"add_bot",table:i,token:s,level:c});return i},ln=async function(t){let n=JSON.stringify(t),o="token"in t&&x(this,jn).get(n)||x(this,ie).ask(t);x(this,jn).set(n,o);let s=await o;return x(this,jn).delete(n),s.type==="refused"&&_(this,L,it).call(this,{notice:s}),s},Jr=function(){P(this,un,this.identity.refresh()),x(this,un).then(()=>this.events.follow(!0)),_(this,L,_o).call(this)},_o=function(){let t=x(this,un).then(()=>t===x(this,fn)?_(this,L,Vc).call(this):x(this,fn));return P(this,fn,t)},Vc=async function(){var o;let{players:t}=this.identity.state,n=await((o=x(this,he))==null?void 0:o.watch(x(this,ie),()=>this.state.table,t));n&&_(this,L,it).call(this,{table:null,noTable:n})},Zc=function(t){var s;let{table:n,lobbyEdition:o}=this.state;if(P(this,ko,Date.now()),"time"in t&&P(this,bo,t.time-Date.now()),this.events.hear(t),t.type==="welcome"){let r={reconnecting:!1,unreachable:!1,turnedAway:null,password:null},i=(n==null?void 0:n.view.clocks)&&{...n.view.clocks,running:void 0},a=n&&{...n,view:{...n.view,clocks:i}};_(this,L,it).call(this,{...r,server:t,table:a,lobbyEdition:o+1}),_(this,L,Jr).call(this)}else if(t.type==="you_changed")_(this,L,Jr).call(this);else if(t.type==="server_changed"){let{server:r}=this.state;_(this,L,it).call(this,{server:r&&{...r,name:t.name,offers:t.offers}})}else if(t.type==="address_changed"){let{server:r}=this.state;_(this,L,it).call(this,{server:r&&{...r,url:t.url,named_url:t.named_url}})}else if(t.type==="claims_changed")_(this,L,it).call(this,{claimsEdition:this.state.claimsEdition+1});else if(t.type==="lobby_changed")setTimeout(()=>_(this,L,it).call(this,{lobbyEdition:this.state.lobbyEdition+1}),cp);else if(t.type==="refused"&&!t.id)t.code==="no_such_table"?_(this,L,it).call(this,{table:null,noTable:t}):this.connected?_(this,L,it).call(this,{notice:t}):_(this,L,Jc).call(this,t);else if(t.type==="snapshot"&&t.view.code===((s=x(this,he))==null?void 0:s.code))_(this,L,it).call(this,{table:zr(t,n),noTable:null}),_(this,L,ti).call(this);else if(n){let r=this.identity.state.players.every(({token:a})=>a!==this.token);t.type==="role"&&t.seats.length>0&&r&&Je(n.view.code,!0),t.type==="role"&&B("host")&&!t.host&&(W("host",""),_(this,L,it).call(this,{notice:"link.old_host"}));let i=Sc(n,t);i?i!==n&&_(this,L,it).call(this,{table:i}):x(this,ie).restart(),i&&i.view.chat_edition!==n.view.chat_edition&&_(this,L,ti).call(this)}},Jc=function(t){let{turnedAway:n,password:o}=this.state;t.code==="wrong_password"&&W("password","");let s=t.code==="password_needed"&&n&&o!=="checking",r={turnedAway:t,password:o&&"checked"};_(this,L,it).call(this,{unreachable:!1,...s?{}:r})},ti=async function(){if(!x(this,Hn)){P(this,Hn,!0);for(let t;(t=this.state.table&&up(this.state.table))&&(await _(this,L,ln).call(this,t)).type!=="refused";);P(this,Hn,!1)}},it=function(t){this.state={...this.state,...t};for(let n of x(this,Wn))n(this.state)};var Xc=(e,t)=>Object.assign({},e,{token:t});function up(e){let{code:t,step_count:n,chat_count:o=0}=e.view;return e.steps.length<n?{type:"list_steps",table:t,after:e.steps.length}:io(e)<o?{type:"list_chat",table:t,after:io(e)}:null}var tl="#17293b",ei="M-11-11a11 11.5 0 1 1 22 0 11 10 0 1 1-22 0z",el=[{hood:ei,badge:"M-4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0"},{hood:"M0-31C5-24 11-18 11-11A11 10 0 1 1-11-11C-11-18-5-24 0-31z",badge:"M0 2l5 9H-5z"},{hood:"M-10-24h20q3 0 3 3v16q0 4-4 4H-9q-4 0-4-4v-16q0-3 3-3z",badge:"M-4 3h8v8h-8z"},{hood:"M-5-21a5.5 5.5 0 1 0-5.5 6A11 10.5 0 1 0 10.5-15a5.5 5.5 0 1 0-5.5-6q-5-2-10 0z",badge:"M0 1.5l5 5.5-5 5.5-5-5.5z"},{hood:"M-11-11-13-29-6-23 0-31 6-23 13-29 11-11A11 10 0 1 1-11-11z",badge:"M0 1l1.7 3.9 4.2.4-3.2 2.8 1 4.1L0 10l-3.7 2.2 1-4.1-3.2-2.8 4.2-.4z"},{hood:ei,behind:"M-8-12q-14-1-12-18 4 9 14 9zM8-12q14-1 12-18-4 9-14 9z",badge:"M-1.8 2h3.6v3.2H5v3.6H1.8V12h-3.6V8.8H-5V5.2h3.2z"},{hood:"M-9-17C-20-33-4-37-2-21h4C4-37 20-33 9-17A11 10.5 0 1 1-9-17z",badge:"M0 12C-9 6-4 0 0 4 4 0 9 6 0 12z"},{hood:ei,over:"M-19-16q2-4 10-5l2-9H7l2 9q8 1 10 5-19-2-38 0z",badge:"M0 12l5-9H-5z"}],fp=el.map((e,t)=>t),dp=[0,1,2,3,4,5],dn=({colour:e,figure:t=e})=>t===e?`explorer-${e}`:`explorer-${e}-${t}`,ni=({colours:e,figures:t=e},n)=>({colour:e[n],figure:t[n]}),Ae=(e,t)=>dn(ni(e,t)),nl=({colours:e,figures:t},n)=>dn({colour:n,figure:t==null?void 0:t[e.indexOf(n)]}),ol=()=>[el.map(mp),dp.flatMap(e=>fp.map(t=>l`<use
          id=${dn({colour:e,figure:t})}
          class="colour-${e}"
          href="#figure-${t}"
        />`))];function mp({hood:e,badge:t,behind:n,over:o},s){return l`
    <g id="figure-${s}" stroke=${tl} stroke-width="1.6" stroke-linejoin="round">
      <ellipse cy="21" rx="14" ry="3.5" fill=${tl} opacity="0.25" stroke="none" />
      <path d="M-8 14h6v7h-8q0-3 2-3zM8 14H2v7h8q0-3-2-3z" fill="#4a3626" />
      <path d="M-7-4q-8 3-9 14l4 1 1-2-1 7h24l-1-7 1 2 4-1Q15-1 7-4z" fill="currentColor" />
      <rect x="-12.5" y="13.5" width="25" height="4" rx="2" fill="#fff8ea" stroke-width="1.2" />
      <path d=${t} fill="#fff" stroke-width="0.6" />
      ${n&&l`<path d=${n} fill="#fff8ea" />`}
      <path d=${e} fill="currentColor" />
      <circle cy="-11" r="7.8" fill="#fff8ea" stroke="none" />
      <circle cy="-11" r="5.2" fill="#d9a074" stroke="none" />
      <path d="M-2.2-12v1M2.2-12v1" stroke-linecap="round" />
      ${o&&l`<path d=${o} fill="currentColor" />`}
    </g>
  `}var ke="#17293b";function oi(){return l`
    <svg class="art" aria-hidden="true">
      <defs>
        <linearGradient id="ice" x2="0.6" y2="1">
          <stop stop-color="#ffffff" />
          <stop offset="1" stop-color="#cfe9f7" />
        </linearGradient>
        <radialGradient id="deep" cx="0.5" cy="0.42" r="0.75">
          <stop stop-color="#135583" />
          <stop offset="1" stop-color="#082c4c" />
        </radialGradient>
        ${ol()} ${pp()} ${hp()} ${Ap()} ${$p()} ${gp()} ${yp()}
        <g id="rope-due" fill="none" stroke="#ffd9a0" stroke-width="2" stroke-linecap="round">
          <circle cy="-1" r="5.8" />
          <circle cy="-1" r="1.9" />
          <path d="M1 5q2 3 6 2" />
        </g>
        <path id="fish-due" fill="#a5f0f7" d="M-7.5 0Q-2-9 3.5-1.5L7.5-5V5L3.5 1.5Q-2 9-7.5 0z" />
        <g id="floe" stroke=${ke} stroke-width="1.5" stroke-linejoin="round">
          <path d="M-14 0-7-12H7L14 0 7 12H-7z" fill="url(#ice)" />
        </g>
        <g id="card" stroke=${ke} stroke-width="1.5">
          <rect
            x="-11"
            y="-11"
            width="16"
            height="22"
            rx="3"
            fill="#8fc3e4"
            transform="rotate(-12)"
          />
          <rect x="-5" y="-11" width="16" height="22" rx="3" fill="#f4ead2" transform="rotate(8)" />
        </g>
      </defs>
    </svg>
  `}function At({name:e,label:t}){let n=e.startsWith("explorer")?"-27 -32 54 54":["bear","tent","hut"].includes(e)?"-30 -32 60 60":"-16 -16 32 32";return l`
    <svg class="icon" viewBox=${n} role="img" aria-label=${t} aria-hidden=${!t}>
      <use href="#${e}" />
    </svg>
  `}var ot=({of:e,seat:t})=>l`<${At} name=${Ae(e,t)} />`;function pp(){return l`
    <g id="bear" stroke=${ke} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cx="2" cy="17" rx="24" ry="4" fill=${ke} opacity="0.25" stroke="none" />
      <path d="M-4 4v12h7l1-12M9 4l1 12h7V4" fill="#d9cba6" />
      <circle cx="-14" cy="-13" r="3" fill="#d9cba6" />
      <path
        fill="#fff3d1"
        d="M-29-3l7-5q3-5 9-4l6 1q6-4 13-3 17-2 20 11 1 7-1 11v9h-9q0-3 2-3l-4-7q-9 3-18 0l-2 10h-9q0-3 2-3l-1-12q-6 1-13-1z"
      />
      <circle cx="-28" cy="-2.5" r="1.4" fill=${ke} />
      <path d="M-20-6.5v.3" stroke-width="2.4" />
    </g>
  `}function hp(){let e="M-10-1a10 9 0 1 0 20 0 10 9 0 1 0-20 0M-5.5-1a5.5 4.8 0 1 0 11 0 5.5 4.8 0 1 0-11 0M3 8q4 4 10 3";return l`
    <g id="rope" fill="none" stroke-linecap="round">
      <path d=${e} stroke="#46290f" stroke-width="5.6" />
      <path d=${e} stroke="#dba356" stroke-width="3.2" />
      <path
        d=${e}
        stroke="#8d5a22"
        stroke-width="3.2"
        stroke-dasharray="1 3"
        stroke-linecap="butt"
      />
    </g>
  `}function Ap(){return l`
    <g id="fish" stroke=${ke} stroke-width="1.4" stroke-linejoin="round" transform="rotate(-15)">
      <path d="M6 0l9-7-2 7 2 7zM-4-6l5-4 2 6z" fill="#1b8fa6" />
      <path d="M-15 0Q-5-13 9 0-5 13-15 0z" fill="#4fd0dc" />
      <path d="M-6.5-4q2.5 4 0 8" fill="none" stroke-width="1" />
      <circle cx="-10" cy="-1" r="1.2" fill=${ke} stroke="none" />
    </g>
  `}function $p(){return l`
    <g id="hut" stroke=${ke} stroke-width="1.6" stroke-linejoin="round">
      <path d="M9-20h6v12H9z" fill="#6b7480" />
      <path d="M-19-2 0-17 19-2v19h-38z" fill="#9c5a3c" />
      <path d="M-19 4h38M-19 10h38" stroke="#6e3a25" stroke-width="1" />
      <path d="M-24 0 0-20 24 0l-3 3L0-13-21 3z" fill="#fff" />
      <path d="M-12 17V3h9v14z" fill="#4a2b1b" />
      <path d="M4 2h9v8H4z" fill="#ffd66b" />
    </g>
  `}function gp(){return l`
    <g id="tent" stroke=${ke} stroke-width="1.6" stroke-linejoin="round">
      <path d="M0-16v-15l13 4-13 5" fill="#e4472b" />
      <path d="M0-18Q-9 3-25 17h50Q9 3 0-18z" fill="#f5c752" />
      <path d="M0-18Q9 3 25 17H9Q2 2 0-18z" fill="#dd9f2f" />
      <path d="M0-3Q-3 10-8 17H8Q3 10 0-3z" fill="#5a3a1a" />
    </g>
  `}function yp(){return l`
    <g id="crag" stroke-linejoin="round">
      <path d="M-32 22-10-22 3-2l9-11 21 35z" fill="#8095a8" />
      <path d="M-10-22 3-2l9-11 21 35H15L10 2 4 10l3 12H-6l3-16z" fill="#617689" />
      <path d="M-10-22l9 14-5-1-3 6-4-6-6 4zM12-13l7 12-5-2-3 4-5-7z" fill="#fff" />
    </g>
  `}function $e(e,t,n){let[o,s]=g(null);return b(()=>{let r=!0;return e.query(t).then(i=>r&&s(i)),()=>{r=!1}},[JSON.stringify(t),n]),o}function cy(e,t,n){let o=$e(e,t,n),[s,r]=g({first:o,pages:[]}),i=s.first===o?s.pages:[],a=[o,...i].flatMap(m=>(m==null?void 0:m.type)==="games"?m:[]),c=a.flatMap(m=>m.games);async function f(){let m=await e.query({...t,before:c[c.length-1].number});r({first:o,pages:[...i,m]})}let u=a[a.length-1];return{first:a[0],games:c,more:u!=null&&u.more?f:void 0}}function sl(e,t,n){var o;return dt(()=>(e.follow(t,n),()=>e.unfollow()),[]),((o=e.state.table)==null?void 0:o.view.code)===t?e.state.table:null}function Me({label:e,question:t,onConfirm:n,step:o}){let[s,r]=g(!1),i=O(null);if(dt(()=>{var c;return(c=i.current)==null?void 0:c.focus()},[s]),!s)return l`<button data-step=${o} onClick=${()=>r(!0)}>${e}</button>`;let a=()=>(r(!1),n());return l`
    <span class="asking" role="group" aria-label=${t}>
      <span>${t}</span>
      <button ref=${i} onClick=${()=>r(!1)}>${d("common.no")}</button>
      <button class="grave" onClick=${a}>${d("common.yes")}</button>
    </span>
  `}var rl={arrow:"M0 8V-8M-6-2l6-6 6 6",back:"M3-8l-8 8 8 8",next:"M-3-8l8 8-8 8",first:"M7-8l-8 8 8 8M-7-8V8",last:"M-7-8l8 8-8 8M7-8V8",play:"M-5-8 8 0-5 8z",pause:"M-4-8V8M4-8V8",cw:"M7 4A8 8 0 1 1 7-4M8-10v7H1",ccw:"M-7 4A8 8 0 1 0-7-4M-8-10v7h7",undo:"M-4-9l-5 5 5 5M-9-4H3A6 6 0 0 1 3 8h-6",close:"M-7-7 7 7M7-7-7 7",done:"M-8 0l6 6L8-6",menu:"M-8-7H8M-8 0H8M-8 7H8",help:"M-5-4a5 5 0 1 1 7 4.5Q0 1.5 0 4M0 9v.1",eye:"M-10 0Q0-13 10 0 0 13-10 0zM0 0v.1",chat:"M-9-8H9V5H0l-5 5V5h-4z",heart:"M0 9C-15-1-8-13 0-5 8-13 15-1 0 9z",sound:"M-10-3h4l5-5V8l-5-5h-4zM3-3q3 3 0 6M6-7q7 7 0 14",silence:"M-10-3h4l5-5V8l-5-5h-4zM4-3l6 6M10-3 4 3",magnify:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6M-2-5v6",shrink:"M-9-2a7 7 0 1 0 14 0 7 7 0 1 0-14 0M4 4l6 6M-5-2h6",warning:"M0-10 11 9h-22zM0-2v4M0 5.5v.1",percent:"M7-8-7 8M-8-5a3 3 0 1 0 6 0 3 3 0 1 0-6 0M2 5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",screen:"M-10-8h20V5h-20zM-4 9h8",clock:"M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0M0-5v5l4 2",podium:"M-10 8V0h7v-8h6V3h7v5zM-3 0v8M3 3v5",people:"M-7-4a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M-10 9q0-6 6.5-6T3 9M4-8a4 4 0 0 1 0 8M7 3q3 1 3 6",key:"M-10 4a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0M-2 1l10-10M4-5l4 4",bulb:"M-3 5C-3 1-7 0-7-4a7 6.5 0 0 1 14 0C7 0 3 1 3 5zM-2 10h4",book:"M0-6Q-4-9-10-8V7q6-1 10 2 4-3 10-2V-8Q4-9 0-6V9"};function F({name:e,turned:t=0}){return l`
    <svg class="icon line" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d=${rl[e]} transform="rotate(${t})" />
    </svg>
  `}var mn=e=>rl[e];function at({glyph:e,label:t,...n}){return l`
    <button type="button" class="plain square" aria-label=${t} title=${t} ...${n}>
      <${F} name=${e} />
    </button>
  `}var wp="button:enabled, a, input:enabled";function st({title:e,onClose:t,children:n}){let o=O(null),s=()=>{var r,i;return[...(i=(r=o.current)==null?void 0:r.querySelectorAll(wp))!=null?i:[]]};return dt(()=>{let r=document.activeElement;return s()[0].focus(),()=>r==null?void 0:r.focus()},[]),dt(()=>{function r(i){var f;if(i.key==="Escape"&&t(),i.key!=="Tab")return;let a=i.shiftKey?s().reverse():s();(f=o.current)!=null&&f.contains(document.activeElement)&&document.activeElement!==a[a.length-1]||(i.preventDefault(),a[0].focus())}return addEventListener("keydown",r),()=>removeEventListener("keydown",r)}),l`
    <div class="overlay">
      <div class="backdrop" onClick=${t} />
      <dialog ref=${o} open role="dialog" aria-modal="true" aria-label=${e}>
        <div class="card">
          <header>
            <h2>${e}</h2>
            <${at} glyph="close" label=${d("common.close")} onClick=${t} />
          </header>
          ${n}
        </div>
      </dialog>
    </div>
  `}function Jt({onSend:e,children:t,...n}){function o(r){r.key==="Enter"&&(r.isComposing||r.keyCode===229)&&r.preventDefault()}function s(r){r.preventDefault(),e()}return l`<form ...${{...n,onKeyDown:o,onSubmit:s}}>${t}</form>`}var Dt=e=>t=>e(t.currentTarget.value);function te({legend:e,name:t=e,options:n,value:o,onPick:s}){return l`
    <fieldset class="pick">
      <legend>${e}</legend>
      ${n.map(([r,i])=>l`
          <label>
            <input
              type="radio"
              name=${t}
              checked=${r===o}
              onChange=${()=>s(r)}
            />
            <span>${i}</span>
          </label>
        `)}
    </fieldset>
  `}function si(e){let t=O(null);return b(()=>{var n;e&&((n=t.current)==null?void 0:n.focus())},[]),t}function pn({label:e=d("name.label"),name:t,focused:n,onName:o}){return l`
    <label class="field">
      ${e}
      <input
        ref=${si(n)}
        value=${t}
        onInput=${Dt(o)}
        placeholder=${d("name.default")}
        maxlength="24"
        autocomplete="nickname"
      />
    </label>
  `}var bs=e=>e.trim()||d("name.default"),We=(e,t)=>e.sitting(t,d("name.default"));function Ey(e){b(()=>{e.identity.me||We(e,Lt())},[])}async function zt(e,t){var s;let n=await We(e,t),o=(n==null?void 0:n.player)!==((s=e.identity.me)==null?void 0:s.token)&&(n==null?void 0:n.player);return o&&await e.playAs(o),n}function ee({label:e,name:t,action:n,primary:o,needed:s=!o,focused:r,onName:i}){let[a,c]=g(t);return l`
    <${Jt} class="with-button" onSend=${()=>i(a)}>
      <${pn} ...${{label:e,name:a,focused:r}} onName=${c} />
      <button class=${o?"primary":""} disabled=${s&&!a.trim()}>
        ${n}
      </button>
    <//>
  `}function il({identity:e}){let{name:t,claim:n,outcome:o}=e.state.proof,[s,r]=g(void 0),i=async f=>(r(void 0),r(await e.prove(f))),a=()=>e.giveUp(),c=s?ht(s):o&&d(`return.${o}`);return l`
    <${st} title=${d("return.title",{name:t})} onClose=${a}>
      <p>${d("return.taken",{name:t})}</p>
      <${hn} label=${d("account.pin")} action=${d("door.enter")} onPin=${i} />
      <p role="status">
        ${c&&l`<span class="caution">${c}</span>`}
        ${n&&!c&&l`${d("return.waiting")} <strong class="code claim">${n}</strong>`}
      </p>
      <div class="actions">
        <button onClick=${()=>i()}>${d("return.ask_host")}</button>
        <button onClick=${a}>${d("return.other")}</button>
      </div>
    <//>
  `}function hn({label:e,action:t,focused:n,onPin:o}){let[s,r]=g("");return l`
    <${Jt} class="with-button" onSend=${()=>(o(s),r(""))}>
      <label class="field"
        >${e}<input
          ref=${si(n)}
          type="password"
          inputmode="numeric"
          autocomplete="off"
          maxlength="20"
          value=${s}
          onInput=${Dt(r)}
      /></label>
      <button disabled=${!s}>${t}</button>
    <//>
  `}function al({client:e,state:t,watching:n}){let{identity:o}=e;return l`
    <div class="doorstep claims" aria-live="polite">
      ${B("host")&&t.server&&l`<${xp} ...${{client:e,state:t}} />`}
      ${t.table&&!n&&l`<${vp} key=${t.table.view.code} ...${{client:e,state:t}} />`}
    </div>
    ${o.state.proof&&l`<${il} identity=${o} />`}
  `}function xp({client:e,state:{server:t,claimsEdition:n}}){let[o,s]=g(0),r={type:"list_claims",token:B("host")},i=$e(e,r,`${t==null?void 0:t.time} ${n} ${o}`),[a]=(i==null?void 0:i.type)==="claims"?i.claims:[];if(!a)return null;let c=f=>()=>e.asHost({type:"let_in",code:a.code,agree:f}).then(()=>s(o+1));return l`<div key=${a.code} class="offer">
    <span>${d("host.claim",{...a})}</span>
    <${Me}
      label=${d("host.let_in")}
      question=${d("host.let_in.sure",{...a})}
      onConfirm=${c(!0)}
    />
    <button onClick=${c(!1)}>${d("host.keep_out")}</button>
  </div>`}function vp({client:e,state:{table:t}}){let[n,o]=g(!1),{players:s,barred:r}=e.identity.state;if(!t||n||t.view.result||t.role.seats.length>0)return null;let i=({number:c})=>t.view.seats.some(({player:f})=>f===c),a=!(s[0]&&i(s[0]))&&s.find(i);return a||r?l`<div class="offer">
    <span>${a?d("who.seat",{name:a.name}):d("who.barred")}</span>
    ${a&&l`<button onClick=${()=>e.playAs(a.token)}>${d("who.i_am",{name:a.name})}</button>`}
    <button onClick=${()=>o(!0)}>${d("who.watch")}</button>
  </div>`:null}var _p=8e3,bp=12*36e5;function ri(e,t,n=1/0){var s;b(()=>t?e.events.want(t,n):void 0,[t,n]);let o=t?e.events.followed[t]:void 0;return n>0&&((s=o==null?void 0:o.view)==null?void 0:s.top)===0?void 0:o}function cl(e,t){var i;let n=ri(e,t.has("tv")?null:B("event"),0),o=n==null?void 0:n.role.table;b(()=>{!o||B("called","sessionStorage")===o||(W("called",o,"sessionStorage"),(so(t)!==o||t.has("watch"))&&de(et(o)))},[o]);let s=(i=n==null?void 0:n.view)==null?void 0:i.ended,r=(n==null?void 0:n.refused)||s&&Date.now()-Date.parse(s)>bp;b(()=>{r&&W("event","")},[r])}function ll(e){let{code:t="",event:n,result:o}=e!=null?e:{},s=O(!1);e&&!o&&(s.current=!0),b(()=>{let r=B("called","sessionStorage")===t&&B("left","sessionStorage")!==t;if(!o||!n||n!==B("event")||!(r||s.current))return;let i=setTimeout(()=>de(vt(n)),_p),a=({target:c})=>{c instanceof Element&&!c.closest(".board")&&clearTimeout(i)};for(let c of["click","input"])addEventListener(c,a);return()=>{r&&W("left",t,"sessionStorage"),clearTimeout(i);for(let c of["click","input"])removeEventListener(c,a)}},[!!o])}var ul=(e,t)=>(n,o)=>e.tell({type:n,event:t,...e.events.tokens(t),...o});var kp={goal:"tent",floe:"floe",explorer:"explorer-0",rope:"rope",fish:"fish",toll:"fish",bear:"bear"};function fl({rules:e}){let t=n=>d(n==="toll"&&e===1?"help.toll.none":`help.${n}.text`);return l`
    <ul class="help-card">
      ${Object.entries(kp).map(([n,o])=>l`<li>
            <${At} name=${o} />
            <p><strong>${d(`help.${n}`)}</strong> ${t(n)}</p>
          </li>`)}
    </ul>
    <p class="quiet keys">${d("help.keys")}</p>
    <div class="actions">
      <a class="button" href="?rules" target="_blank">${d("lobby.rules")}</a>
      <a class="button" href="?tutorial" target="_blank">${d("lobby.tutorial")}</a>
    </div>
  `}function dl(){let e=(n,o)=>l`
    <${te}
      legend=${d(`settings.${n}`)}
      options=${o}
      value=${mt[n]}
      onPick=${s=>Br(n,s)}
    />
  `,t=(n,o)=>e(n,o.map(s=>[s,d(`settings.${n}.${s}`)]));return l`
    ${e("language",Object.entries(Ir).map(([n,o])=>[n,l`<span lang=${n}>${o}</span>`]))}
    <small class="quiet">${d("settings.translation")}</small>
    ${t("theme",["auto","light","dark"])} ${t("sound",["on","off"])}
    ${t("awake",["on","off"])}
  `}function ks(){let[e,t]=Object.entries(Ir).filter(([n])=>n!==mt.language)[0];return l`<button class="plain" lang=${e} onClick=${()=>Br("language",e)}>
    ${t}
  </button>`}function je({atHome:e,rules:t,tools:n,menu:o,children:s}){let[r,i]=g(null),a=()=>i(null);return l`
    <header class="top-bar">
      ${!e&&l`<a
          class="button plain square"
          href="./"
          onClick=${nt}
          aria-label=${d("table.lobby")}
          title=${d("table.lobby")}
          ><${F} name="back"
        /></a>`}
      <div class="middle">${s}</div>
      ${n}
      ${!e&&l`<${at} glyph="help" label=${d("help.title")} onClick=${()=>i("help")} />`}
      <${at} glyph="menu" label=${d("common.menu")} onClick=${()=>i("menu")} />
      ${r==="help"&&l`<${st} title=${d("help.title")} onClose=${a}><${fl} rules=${t} /><//>`}
      ${r==="menu"&&l`<${st} title=${d("common.menu")} onClose=${a}>
          ${o==null?void 0:o(a)}
          <h3>${d("settings.title")}</h3>
          <${dl} />
        <//>`}
    </header>
  `}function ml({table:e}){let t=e==null?void 0:e.view.spectators;return l`
    <h1>${d("title")}</h1>
    <span class="code">${e==null?void 0:e.view.code}</span>
    ${!!t&&l`<span class="quiet audience" role="img" aria-label=${d("table.spectators",{count:t})} title=${d("table.spectators",{count:t})}><${F} name="eye" />${t}</span>`}
  `}function pl(e,t,n,o,s,r){var h;let{kind:i,label:a,currents:c={},source:f}=e.hexes[o],u=t.floes[o],m=[...s.map(({kind:p,cost:A={}})=>d(`${r?"seen":"way"}.${p}`,{cost:qt(A)||d("hex.free")})),u?Mo(e,u):a?U("island",a):d(`hex.${i}`),...t.explorers.flatMap((p,A)=>p.filter($=>$===o).map(()=>d("hex.explorer",{name:C(n[A])}))),qt((h=t.items[o])!=null?h:{}),...Object.entries(c).map(([p,A])=>d("hex.current",{side:d(`side.${p}`),count:A})),f?d("hex.source"):""];return`${o}: ${m.filter(Boolean).join(d("list.clause"))}`}function Mo(e,{id:t,turned:n}){let o=r=>d(`side.${Re[(Re.indexOf(r)+n)%Re.length]}`),s=e.floes[t].map(o);return s.length?d("hex.jagged",{sides:ft(s)}):d("hex.smooth")}function ii(e){let{tolls:t,airlift:n,exposed:o}=e!=null?e:{},s=Object.values(t!=null?t:{}).reduce((r,i)=>r+i,0);return[t&&d("warning.toll",{count:s,places:ft(Object.keys(t))}),n?d("warning.airlift"):o&&d("warning.exposed",{places:ft(o)})].filter(Boolean).join(" ")}function qt(e){return ft(Object.entries(e).map(([t,n])=>d(`count.${t}`,{count:n})))}var Mp=["floe","card","draw","end"],Sp=["station","floe","card","place"],Ep=24,ge=({kind:e=""})=>!Mp.includes(e);function An({options:e},t){if(!e.quick_start)return 0;let n=t.findIndex(({kind:o=""})=>!Sp.includes(o));return n<0?t.length:n}function hl(e,t,n){let o=Math.max(n,An(e,t)),s=[];return t.slice(o).forEach((r,i)=>{if(!ge(r))return;let[a,c]=[$n(e,r,o+i+1),s[s.length-1]];(c==null?void 0:c.name)===a?c.deeds=d("step.then",{first:c.deeds,second:Gn(r)}):s.push({name:a,deeds:Gn(r)})}),s.map(r=>d("step.sentence",r)).join(" ")}function Al(e,{kind:t,at:n,to:o,side:s,spin:r,item:i,cost:a},c){var m;let f=(m=r!=null?r:i)!=null?m:s&&!o?"off":void 0,u=d([e,t,f!=null?f:[]].flat().join("."),{at:n,to:o,...c});return a?d("step.paying",{step:u,cost:qt(a)}):u}var Gn=e=>Al("step",e);function $l(e,t,n){var s;let o=n?Mo(e,{id:n,turned:(s=t.turned)!=null?s:0}):"";return Al("advise",t,{floe:o})}function $n({origin:e,seats:t},{seat:n=0},o){return C((e&&o<=e.step_count?e.seats:t)[n])}function gl(e,{kind:t,who:n}){let o=U("news",t)===t?"":d(`news.${t}`,{name:n&&C(n)});return t==="starts"&&e.votes?`${ai(e)} ${o}`:o}function ai({seats:e,votes:t=[]}){let n=e.flatMap((o,s)=>o.level?[]:`${C(o)} ${t[s]}`);return t.some(Boolean)?d("vote.tally",{votes:ft(n)}):d("vote.none")}function Ms(e){let{result:t,seats:n}=e,{reason:o="",winner:s}=t!=null?t:{};if(o==="unfinished"||o==="closed")return[d(`result.${o}`),""];let r=n.flatMap(u=>u.out?d(`news.${u.out}`,{name:C(u)}):[]),i=o==="last_seat"&&r.join(" ")||U("result",o),a=`${i} ${d("result.by_position")}`;if(s!==void 0)return[d("prompt.won",{name:C(n[s])}),o==="as_it_stood"?a:i];let c=n.filter((u,m)=>{var h;return((h=e.places)==null?void 0:h[m])===1}),f=n.every(u=>u.out||c.includes(u));return!e.places||f&&o==="agreed"?[d("prompt.drawn"),i]:[d("result.first",{count:c.length,names:ft(c.map(C))}),a]}function gn({places:e=[],result:t}){return((t==null?void 0:t.reason)==="closed"?[]:e.map((o,s)=>s)).sort((o,s)=>e[o]-e[s])}function ci(e,t){var i;let n=e.slice(-Ep).reverse(),o=(i=n.find(ge))==null?void 0:i.seat,s=({seat:a})=>t===void 0?(a!=null?a:o)!==o:a===t,r=n.findIndex(s);return e.length-(r<0?n.length:r)}function Ss({unrated:e,rated:t=[],seats:n}){if(e)return U("unrated",e);let o=n.filter((s,r)=>s.name&&!t.includes(r));return o.length>0?d("rated.except",{names:ft(o.map(C))}):d("rated.all")}var li=!1,yl=()=>li;function Es({view:{code:e,chat_count:t=0}}){let[n,o]=g(()=>{var r;return Number((r=B(`read.${e}`))!=null?r:0)}),s=()=>t>n&&(W(`read.${e}`,`${t}`),o(t));return[Math.max(t-n,0),s]}function wl({unread:e,onClick:t}){let n=e?d("chat.unread",{count:e}):d("chat.open");return l`<button
    class=${H({"plain square to-chat":!0,unread:e})}
    aria-label=${n}
    onClick=${t}
  >
    <${F} name="chat" />${e>0&&l`<span class="badge">${e}</span>`}
  </button>`}function Cs({client:e,table:{view:t,role:n,chat:o},onSeen:s}){let[r,[i,a]]=[O(null),g(!1)];b(()=>{let $=new IntersectionObserver(y=>a(li=y[y.length-1].isIntersecting));return r.current&&$.observe(r.current),()=>($.disconnect(),li=!1)},[]),b(()=>{i&&s()},[i,t.chat_count]);let c=e.may("mute"),[[f,u],[m,h]]=[g(""),g(Lt)],p=n.seats.length===0&&!e.identity.me;async function A(){if(!f.trim()||p&&!await zt(e,m))return;u(""),await e.act({type:"say",text:f,name:bs(Lt())})||u(y=>y||f)}return l`
    <div class="lines chat" role="log" tabindex="0" aria-label=${d("chat.title")}>
      <div>
        ${o.length===0&&l`<p>${d("chat.none")}</p>`}
        ${o.map(({number:$,name:y,text:w,colour:v})=>l`
            <p key=${$}>
              ${v===void 0?l`<${F} name="eye" />`:l`<${At} name=${nl(t,v)} />`}
              <span><bdi class="speaker">${y}</bdi> <bdi>${w}</bdi></span>
              ${v===void 0&&c&&l`<${at} glyph="silence" label=${d("chat.mute",{name:y})} onClick=${()=>c({line:$})} />`}
            </p>
          `)}
      </div>
    </div>
    <${Jt} class="with-button" onSend=${A}>
      ${p&&f&&l`<${pn} name=${m} onName=${h} />`}
      <input
        ref=${r}
        value=${f}
        onInput=${Dt(u)}
        maxlength="500"
        enterkeyhint="send"
        aria-label=${d("chat.say")}
        placeholder=${d("chat.say")}
      />
      <button>${d("chat.send")}</button>
    <//>
  `}var Cp=["starts","time","draw_lapsed"],Ip=6e3,Bp=2;function xl({table:e}){let[t,n]=g([]);b(()=>{if(!(e!=null&&e.heard))return;let{view:s,role:r,seq:i,heard:a}=e,c=r.seats.map(h=>s.seats[h].name),m=a.news.filter(({kind:h,who:p})=>!c.includes(p==null?void 0:p.name)||Cp.includes(h)).map(h=>gl(s,h)).filter(Boolean).map((h,p)=>({text:h,key:`${i} ${p}`,said:!1}));a.said&&!yl()&&m.push({text:d("plain.says",{...a.said}),key:`${i}`,said:!0}),n(h=>[...h,...m].slice(-Bp)),setTimeout(()=>n(h=>h.filter(p=>!m.includes(p))),Ip)},[e==null?void 0:e.heard]);function o({said:s}){var r;n([]),s&&((r=document.querySelector(".to-chat"))==null||r.click())}return l`<div class="news-flash" aria-live="polite">
    ${t.map(s=>l`<p key=${s.key} onClick=${()=>o(s)}><bdi>${s.text}</bdi></p>`)}
  </div>`}var Op=30;function Is({clocks:e,seat:t,now:n}){let o=e.running===t,s=Math.max(e.left[t]-(o?Math.max(n()-e.since,0):0),0),[,r]=g({});b(()=>{if(!o)return;let a=setTimeout(()=>r({}),s%1e3||1e3);return()=>clearTimeout(a)});let i=Math.ceil(s/1e3);return l`
    <span role="timer" class=${H({clock:!0,running:o,low:i<=Op})}>
      ${`${Math.floor(i/60)}:${`${i%60}`.padStart(2,"0")}`}
    </span>
  `}var[_l,ui,So,Tp]=["#17293b","#ffd166","#e4472b","#f3c49b"],vl=e=>l`
  <circle r="27" fill="#fff8ea" />
  <circle r="20" fill=${Tp} stroke-width="1.4" />
  ${e}
`,fi={crown:()=>l`
    <path d="M-22 17-27-14l15 12L0-22 12-2l15-12-5 31z" fill=${ui} />
    <path d="M-22 17h44v6h-44z" fill="#dd9f2f" />
    <circle cy="7" r="4" fill=${So} stroke-width="1.4" />
  `,cup:()=>l`
    <path
      d="M-15-18h-11q0 18 14 19M15-18h11q0 18-14 19"
      fill="none"
      stroke="#dd9f2f"
      stroke-width="5"
    />
    <path d="M-17-25h34Q18 4 4 9v9h-8V9Q-18 4-17-25z" fill=${ui} />
    <path d="M-14 18h28v8h-28z" fill="#9c5a3c" />
    <path d="M-9-19q0 12 4 18" fill="none" stroke="#fff" />
  `,helicopter:()=>l`
    <path d="M-4 10v9M-18 10v9M-26 19H4" fill="none" stroke="#c9d8e4" stroke-width="3" />
    <path d="M2-6h22l4-9h3V0L2 5z" fill=${So} />
    <path d="M-28 4q0-15 17-15H-2q8 0 8 11T-4 12h-17q-7 0-7-8z" fill=${So} />
    <path d="M-25 1q2-8 12-8v8z" fill="#bfe8ff" stroke-width="1.4" />
    <path d="M-9-12v-7" stroke="#c9d8e4" stroke-width="3" />
    <path class="rotor" d="M-31-19h44" stroke="#c9d8e4" stroke-width="3" />
  `,barrier:()=>l`
    <circle r="25" fill=${So} />
    <path d="M-16-5h32V5h-32z" fill="#fff" stroke="none" />
  `,wave:()=>l`
    <path d="M-28 20Q-26-22 6-22q17 0 21 14-13-7-18 3T28 12v8z" fill="#3fa7e0" />
    <path d="M-14-9Q-8-18 6-17q7 0 11 3" fill="none" stroke="#fff" stroke-width="4" />
  `,paw:()=>l`
    <g fill="#fff3d1">
      <path d="M0-2q9 0 16 14 4 12-7 12-9-3-18 0-11 0-7-12Q-9-2 0-2z" />
      <ellipse cx="-21" cy="-4" rx="6" ry="8" /><ellipse cx="21" cy="-4" rx="6" ry="8" />
      <ellipse cx="-8" cy="-17" rx="6" ry="8.5" /><ellipse cx="8" cy="-17" rx="6" ry="8.5" />
    </g>
  `,camp:()=>l`<use href="#tent" y="6" />`,cheer:()=>l`
    <path d="M0-27 8-9l19 2-14 13 4 19L0 15l-17 10 4-19-14-13 19-2z" fill=${ui} />
    <path d="M-5-2v1M5-2v1M-5 5q5 5 10 0" fill="none" stroke-width="2.6" />
  `,heart:()=>l`
    <path d="M0 25C-40-2-22-36 0-13 22-36 40-2 0 25z" fill=${So} />
    <path d="M-18-7q1-7 7-7" fill="none" stroke="#fff" stroke-width="3" />
  `,gasp:()=>vl(l`
      <path d="M-7-5v1M7-5v1" stroke-width="4.5" />
      <path d="M-12-11q3-4 7-3M12-11q-3-4-7-3" fill="none" stroke-width="1.6" />
      <ellipse cy="9" rx="5" ry="6.5" fill="#7a2c20" />
    `),laugh:()=>vl(l`
      <path d="M-12-4q4-7 8 0M4-4q4-7 8 0" fill="none" stroke-width="2.4" />
      <path d="M-11 3h22a11 11 0 0 1-22 0z" fill="#7a2c20" />
      <path d="M-8 5H8" stroke="#fff" stroke-width="2.6" />
    `),bear:()=>l`
    <g fill="#fff3d1">
      <circle cx="-18" cy="-17" r="8" /><circle cx="18" cy="-17" r="8" />
      <ellipse cy="2" rx="25" ry="23" />
    </g>
    <path d="M-15-9l8 3M15-9 7-6" />
    <path d="M-9-2v1M9-2v1" stroke-width="4" />
    <path d="M-5 5h10l-5 5z" fill=${_l} />
    <path d="M0 10v4M-8 14q4 4 8 0 4 4 8 0" fill="none" />
  `},bl={win:"cup",camp:"camp",bear:"bear",chase:"bear",chase_over:"bear",threat:"bear",flight:"paw",airlift:"helicopter",ride:"wave",block:"barrier",lead:"crown",missed:"gasp"},Bs=({name:e})=>{var t;return l`<g stroke=${_l} stroke-width="2" stroke-linejoin="round" stroke-linecap="round"
    >${(t=fi[e])==null?void 0:t.call(fi)}</g
  >`},yn=({name:e,label:t})=>l`<svg
    class="icon"
    viewBox="-32 -32 64 64"
    role="img"
    aria-label=${t}
    aria-hidden=${!t}
  >
    <${Bs} name=${e} />
  </svg>`;var kl=2;function qn({rows:e}){if(e.length===0)return null;let t=[...new Set(e.map(({place:o})=>o))],n=t.map((o,s)=>{let r=e.filter(c=>c.place===o),i=U("place",`${o}`),a=Math.min(Math.ceil(Math.sqrt(r.length)),kl+1)+(s?0:.4);return l`<li
      class=${H({crowd:r.length>kl,top:s===0})}
      style=${{"--step":Math.min(s,3),flexGrow:a,order:s===1?-1:0}}
    >
      <strong>${o===1&&t.length>1&&l`<${yn} name="cup" />`}${i}</strong>
      <div>${r.map(Lp)}</div>
    </li>`});return l`<ol class="rostrum" aria-label=${d("ending.places")}>
    ${n}
  </ol>`}function Os(e){return gn(e).map(t=>{var s,r;let{player:n,out:o}=e.seats[t];return{place:(r=(s=e.places)==null?void 0:s[t])!=null?r:0,...ni(e,t),player:n,name:C(e.seats[t]),note:o&&d(`players.${o}`)}})}function Lp({name:e,colour:t,figure:n,note:o,player:s}){let r=l`<bdi>${e}</bdi>`;return l`<span>
    ${t!==void 0&&l`<${At} name=${dn({colour:t,figure:n})} />`}
    ${s?l`<a class="player-link" href="?player=${s}" onClick=${nt}>${r}</a>`:r}
    ${o&&l`<small>${o}</small>`}
  </span>`}var Ml=8,J1=({played:e},t)=>e[t].final?d("event.final"):d("event.round",{round:t+1});function tw(e){let{status:t,played:n,rounds:o}=e;return t!=="playing"?d(`event.${t}`):n[n.length-1].final?d("event.final"):d(Cl(e)>0?"event.round_of":"event.after",{round:n.length,total:o})}function ew({rounds:e,seats:t,final:n,round_seconds:o,start_at:s,status:r}){return[d("event.terms",{rounds:e,seats:t}),o&&d("event.terms.minutes",{minutes:Math.ceil(o/60)}),n&&d("event.terms.final"),s&&r==="open"&&d("event.terms.start_at",{count:s})].filter(Boolean).join(" · ")}var Sl=({pairings:e})=>Object.values(e).filter(({over:t})=>!t);function El(e){let t=Sl(e).flatMap(({entrants:n})=>n);return n=>{let{presence:o}=e.entrants[n];return o!=="left"&&t.includes(n)?"playing":o}}var Cl=e=>{var t;return Sl(e).length+((t=e.unlisted_playing)!=null?t:0)},Il=({order:e,unlisted:t=0})=>e.length+t,Bl=({entrants:e})=>Object.values(e).some(({points:t,final_place:n})=>t||n);function Dp({played:e,pairings:t,draft:n,rounds:o}){let s=e[e.length-1];return s!=null&&s.final?t[s.tables[0]].entrants:e.length===o&&n[0]||[]}function nw(e,t){let{entrants:n,played:o,draft:s}=e;if(e.status==="finished")return o.length>0?Np(e):d("event.unplayed");let{entrant:r=-1,table:i}=t!=null?t:{},[a,c,f]=[n[r],Dp(e),Cl(e)];if(i)return d("event.your_game");if(a!=null&&a.presence)return U("event.you",a.presence);let u=o.length>0?s.findIndex(m=>m.includes(r)):-1;if(u>=0){let m=s[u].filter(p=>p!==r),h=c.length>0?"event.your_final":"event.your_next";return d(h,{number:u+1,names:Eo(e,m)})}return c.length>0&&!c.includes(r)?d(a?"event.you.not_in_final":"event.finalists",{names:Eo(e,c)}):f>0?d("event.still_playing",{count:f}):a?d("event.you.in"):""}function ow(e){if(!e.tie)return"";let{entrants:t,through:n,by_games:o,by_lot:s}=e.tie;return d(`event.tie.${o&&s?"both":o?"games":"lot"}`,{names:Eo(e,t),through:Eo(e,n)})}function Np(e){let t=e.order.filter(s=>e.entrants[s].place===1),n=Object.values(e.entrants).filter(s=>s.final_place===1).length,o=["event.won","event.won.final","event.won.drawn_final"][Math.min(n,2)];return d(o,{names:Eo(e,t)})}function Eo({entrants:e},t){let n=ft(t.slice(0,Ml).map(o=>C(e[o])));return t.length>Ml?d("event.and_others",{names:n}):n}var Rp=["points","wins","opposition"],Ol=4;function uw({view:e,own:t,numbers:n=e.order,tool:o}){let s=El(e),r=Bl(e),i=r?Rp:[],a=n.map(c=>{let f=e.entrants[c],[{final_place:u},m]=[f,s(c)];return l`<tr
      key=${c}
      class=${H({own:c===t,absent:f.presence})}
    >
      ${r&&l`<td>${f.place}</td>`}
      <th scope="row">
        <bdi>${C(f)}</bdi>
        ${f.bot&&l` <small>${d("players.bot")}</small>`}
        ${u&&l` <small class="finalist">${Tl(u)}</small>`}
        ${m&&l` <small class=${m} title=${U("event.is",m)}>${U("event.is",m)}</small>`}
      </th>
      ${i.map(h=>{var p;return l`<td class=${h}>${(p=f[h])!=null?p:0}</td>`})}
      ${o&&l`<td class="tool">${o(c)}</td>`}
    </tr>`});return l`
    <table class="standings">
      <thead>
        <tr>
          ${r&&l`<th scope="col">${d("club.rank")}</th>`}
          <th scope="col" class="entrant">${d("event.entrants",{count:Il(e)})}</th>
          ${i.map(c=>l`<th scope="col" class=${c}>${d(`event.${c}`)}</th>`)}
          ${o&&l`<td />`}
        </tr>
      </thead>
      <tbody>
        ${a}
      </tbody>
    </table>
  `}function fw({view:{order:e,entrants:t}}){let n=e.map(s=>t[s]),o=[1,2,3].flatMap(s=>{let r=n.filter(a=>a.place===s),i=a=>({place:s,name:a,note:zp(r[0])});return r.length<=Ol?r.map(a=>({...i(C(a)),colour:s-1,...a.outfit})):i(d("event.and_others",{names:ft(r.slice(0,Ol).map(C))}))});return l`<${qn} rows=${o} />`}var Tl=e=>d("event.in_final",{place:d(`place.${e}`)}),zp=({final_place:e,points:t=0})=>e?Tl(e):d("event.scored",{count:t});function Ll({client:e,view:{ends_at:t}}){if(t===void 0)return null;let n=e.now(),o={left:[t-n],since:n,running:0};return l`<${Is} clocks=${o} seat=${0} now=${()=>e.now()} />`}function Dl({client:e,table:{code:t,event:n="",last_round:o,result:s}}){var m,h,p;let r=(m=ri(e,n,0))==null?void 0:m.view,i=l`<h1 class="unseen">${(h=r==null?void 0:r.name)!=null?h:d("title")}</h1>`;if(!r)return i;let a=r.played.map(({tables:A})=>A.indexOf(t)+1).find(Boolean),c=r.played.findIndex(({tables:A})=>A.includes(t)),f=(p=r.played[c])!=null&&p.final?d("event.final"):d("event.table",{number:a}),u=l`${f} <${Ll} ...${{client:e,view:r}} />`;return l`${i}<a
      class="button plain event-badge"
      href=${vt(n)}
      onClick=${nt}
      title=${d("event.standings")}
    >
      <${F} name="podium" /><span class="unseen">${d("event.standings")}</span>
      <span>
        ${s?l`<bdi>${r.name}</bdi>`:o?l`<b class="caution">${d("event.last_round")}</b>`:u}
      </span>
    </a>`}function Ts({hex:{currents:e={}}}){let t=Object.keys(e).length>1;return Object.entries(e).map(([n,o])=>{let[s,r]=t?[8,Math.min(8,21/o)]:[11,Math.min(12,44/o)],i=Rl(o,s,r,t?-(o-1)*r*.5-13:0);return l`<path class="arrows" d=${i} transform="rotate(${bt(n)})" />`})}function Nl({hex:{currents:e={}}}){let t=n=>Math.sin(bt(n)*Math.PI/180);return Object.entries(e).sort(([n],[o])=>t(n)-t(o)).map(([n,o],s)=>{let r=Rl(o,7,Math.min(8,26/o),0);return l`<g transform="translate(${s?26:-26} 0) rotate(${bt(n)})"
        ><path class="casing" d=${r} /><path class="arrows" d=${r}
      /></g>`})}function Rl(e,t,n,o){let[s,r]=[o+(e-1)*n/2+t/3,t*.7];return Array.from({length:e},(i,a)=>`M${-t} ${s-a*n}l${t} ${-r}l${t} ${r}`).join("")}var zl=46,Pp=3,Up=9;function Nt({board:e,id:t,degrees:n}){let o=e.floes[t],s=rt(Re.flatMap(i=>Pl(i,o.includes(i)))),r={transform:`rotate(${n}deg)`};return l`
    <g transform="translate(0 4)"
      ><polygon class="floe-side turning" points=${s} style=${r}
    /></g>
    <g class="turning" style=${r}>
      <polygon class="floe-top" points=${s} />
      <${Fp} ...${{board:e,id:t}} />
    </g>
  `}var Fp=({board:e,id:t})=>e.floes[t].map(n=>l`<polyline class="jagged" points=${rt(Pl(n,!0))} />`);function Pl(e,t){let n=bt(e),o=Et(ro,n-30,zl),s=t?Pp*2:1;return Array.from({length:s+1},(r,i)=>{let a=Et(o,n+90,zl*i/s);return t&&i%2?Et(a,n,-Up):a})}function Fl({board:e,layout:{game:t,everyone:n,degrees:o},drawings:s}){let i=[...new Set(n.map(({hex:u})=>u))].filter(u=>e.hexes[u].kind==="camp"),a=Object.entries(t.floes).sort(([,u],[,m])=>u.id-m.id),c=u=>a.map(([m,{id:h}])=>l`<g
          key=${h}
          class="adrift"
          data-piece="floe ${h}"
          data-at=${m}
          style=${{transform:xe(R(e,m))}}
          >${u(m,h)}</g
        >`),f=u=>i.map(m=>l`<g
          key=${m}
          data-piece="fire ${m}"
          transform="${Y(R(e,m))} ${Y(Ac)}"
          >${u}</g
        >`);return l`
    <g class="floes"
      >${c((u,m)=>l`<${Nt} board=${e} id=${m} degrees=${o[m]} />`)}</g
    >
    <g>${f(l`<${Wp} />`)}</g>
    <g class="props under" />
    <g>
      ${n.map(({piece:u,seat:m,hex:h,spot:p})=>l`<g
            key=${u}
            class="explorer"
            data-piece=${u}
            data-seat=${m}
            data-at=${h}
            style=${{transform:os(p)}}
            ><circle class="halo" cy="-3" r="25" fill="none" /><use
              class="arriving"
              href="#${s[m]}"
          /></g>`)}
    </g>
    <g>${f(l`<${jp} />`)}</g>
    <g>${c(u=>l`<${Ul} ...${{board:e,game:t,hex:u}} named />`)}</g>
    <g>
      ${Object.keys(t.items).filter(u=>!(u in t.floes)).map(u=>l`<g key=${u} transform=${Y(R(e,u))}
              ><${Ul} ...${{board:e,game:t,hex:u}} named
            /></g>`)}
    </g>
    <g class="props over" />
  `}function Ul({board:e,game:t,hex:n,named:o=!1}){var i;let s=gc(e,t,n),r=s||n in t.items?Nl:Ts;return l`
    <${Se} items=${(i=t.items[n])!=null?i:{}} crowded=${s} on=${o?n:void 0} />
    ${n in t.floes&&l`<g class="beneath"><${r} hex=${e.hexes[n]} /></g>`}
  `}var Wp=()=>l`<g class="firelight"
    ><ellipse cy="-12" rx="39" ry="26" /><ellipse cy="-5" rx="25" ry="15"
  /></g>`,jp=()=>l`<path class="flame" d="M0 4C-14 4-14-8-8-15q0 5 3 6Q-7-20 2-27q-1 9 6 14C14-6 12 4 0 4z" />
    <path class="flame core" d="M0 3C-7 3-7-4 0-13 2-7 9 1 0 3z" />`;function Se({items:e,crowded:t=!1,alone:n=!1,on:o}){let{bear:s=0}=e,r=["rope","fish"].filter(a=>e[a]),i=t||s>0;return l`
    ${Array.from({length:s},(a,c)=>{let f=yc(c,s,t);return l`<use
        key=${c}
        class="bear arriving"
        data-piece=${o&&`bear ${o} ${c}`}
        href="#bear"
        transform="${Y(f)} scale(${f.size})"
      />`})}
    ${r.map((a,c)=>{let[f,u]=[(c-(r.length-1)/2)*29,n?0:i?23:13];return l`
        <g key=${a} class="arriving" transform="translate(${f} ${u})">
          <use
            href="#${a}"
            x=${e[a]===1?0:-7}
            transform="scale(${i||n?.82:.95})"
          />
          ${e[a]!==1&&l`<text class="count" x="12" dy="0.42em">${e[a]}</text>`}
        </g>
      `})}
  `}var Wl=[1,2,3];function jl({board:e}){let t=Object.keys(e.hexes).filter(n=>e.hexes[n].currents);return Wl.map(n=>{let s=t.filter(r=>Math.min(Hp(e,r),Wl.length)===n).map(r=>`M${Ht(50,R(e,r))}z`).join("");return l`<path class="lane speed-${n}" d=${s} />`})}function Hp({hexes:e},t){var r;let n=e[t],s=[n,...Object.values(e).filter(({x:i})=>i===n.x)].map(({currents:i={}})=>Object.values(i));return((r=s.find(i=>i.length===1))!=null?r:s[0])[0]}var Hl=[l`<path
    class="hide"
    d="M-7 0q4-8 3-15-14 1-19-14 8 4 14 3 6 0 9 5 3-5 9-5 6 1 14-3Q18-14 4-15q-1 7 4 15z"
  />`,l`<path class="hide walrus" d="M-16 0q0-27 16-27T16 0z" />
    <path class="muzzle" d="M0-14c-11-5-13 9 0 6 13 3 11-11 0-6z" />
    <path class="tusks" d="M-5-7v11M5-7v11" /><path class="eyes" d="M-6-19v.1M6-19v.1M0-14v.1" />`,l`<path class="hide beluga" d="M-22 0q-1-15 13-15Q10-14 23 0z" />
    <path class="eyes" d="M-14-6v.1" /><path class="spout" d="M-7-19q-1-9-8-9M-6-19q1-11 9-10" />`];function Gl({board:e}){let{x:t,y:n,width:o,height:s}=_t(e),r=Object.keys(e.hexes).filter(m=>e.hexes[m].currents),i=r.map(m=>R(e,m)),a=Math.max(...i.map(m=>m.y)),c=i.filter(m=>Math.round(2*(a-m.y)/St)===1),f=Array.from({length:Math.floor(o/4)},(m,h)=>{let p=n+34+12*Math.sin(h/13)+4*Math.sin(h/4.3);return`M${t+h*4} ${p.toFixed(1)}v${-(14+gt("sky",h)*30).toFixed()}`}),u=i.filter((m,h)=>gt(r[h],9)<.45).map(m=>`M${rt([{x:m.x+11,y:m.y+St/2}])}q5 4 9-2 5 6 10 0 4 6 9 2`);return l`<g class="offing">
    <linearGradient id="aurora" x2="0" y2="1">
      <stop stop-color="#b48cff" stop-opacity="0" />
      <stop offset="0.55" stop-color="#4be3a4" stop-opacity="0.22" />
      <stop offset="0.8" stop-color="#7dffd0" stop-opacity="0.4" />
      <stop offset="1" stop-color="#7dffd0" stop-opacity="0.08" />
    </linearGradient>
    <path class="wavelets" d=${u.join("")} />
    <path class="aurora" d=${f.join("")} stroke="url(#aurora)" />
    ${c.slice(0,Hl.length).map((m,h,p)=>{let A=c[Math.floor(h*c.length/p.length)];return l`<g transform=${Y({x:A.x,y:n+s-12})}>
        <ellipse class="wash" rx="26" ry="5" />${Hl[h]}
      </g>`})}
  </g>`}var Ls=[51,38,17,38];function Yl({board:e}){let t=Object.keys(e.hexes),[n,o]=[t[0],t[t.length-1]].map(i=>t.filter(a=>a[0]===i[0])),s=ql(e,n,1)+ql(e,o,-1),r=[...n,...o];return l`<g class="shores">
    <path class="shallows" d=${s} />
    <path class="breakers" d=${s} transform="translate(0 4)" />
    <path class="shelf" d=${s} transform="translate(0 6)" />
    <path class="snowfield" d=${s} />
    <path class="snowdrifts" d=${r.map(i=>Gp(e,i)).join("")} />
    <path class="sledge-track" d=${Ql(e,n,1)+Ql(e,o,-1)} />
    ${r.map(i=>l`<g transform=${Y(R(e,i))}>${Qp(e,i)}</g>`)}
    ${Kl(e,n,1)}${Kl(e,o,-1)}
  </g>`}function Xl({name:e}){let t=(s,r)=>Array.from({length:12},(i,a)=>Et(ro,a*30,s*((a%2?1:.9)-gt(e,a+s)*r))),n=t(45,.1),o=n.slice(3,10).map(({x:s,y:r})=>`M${rt([{x:s,y:r-3}])}v9`);return l`<g class="shores">
    <polygon class="breakers" points=${rt(n)} transform="translate(0 3) scale(0.9)" />
    <polygon class="crag-side" points=${rt(n)} transform="translate(0 5)" />
    <path class="crevices" d=${o.join("")} />
    <polygon class="crag-top" points=${rt(n)} transform="translate(0 -4)" />
    <path class="snowcap" d="M${Vl(t(44,.28))}z" transform="translate(-2 -9)" />
    <path class="boulders" d="M-33 19l3-9 8-2 5 10zM-16 27l3-6 6 1 2 6zM19-27l4-9 7 2 3 9z" />
  </g>`}function ql(e,t,n){let[{x:o,y:s},r]=[R(e,t[0]),_t(e)],i=Array.from({length:(t.length+4)*Ls.length},(a,c)=>({x:o+n*(Ls[c%Ls.length]+gt(t[0],c)*9-5),y:s+(c/Ls.length-2)*St+gt(t[0],-c)*10-5}));return`M${Vl(i)}H${n>0?r.x-40:r.x+r.width+40}V${i[0].y}z`}var Vl=([e,...t])=>rt([e])+t.map((n,o)=>{var r;let s=(r=t[o+1])!=null?r:n;return`Q${rt([n,{x:(n.x+s.x)/2,y:(n.y+s.y)/2}])}`}).join("");function Gp(e,t){let{x:n,y:o}=R(e,t),s={x:n-34+gt(t,3)*14,y:o+38+gt(t,4)*6};return`M${rt([s])}q13-11 27-4 9 4 20 1-11 8-24 4-11-3-23-1z`}var Ql=(e,t,n)=>t.filter((o,s)=>{var r;return[o,(r=t[s+1])!=null?r:""].every(i=>qp(e,i))}).map(o=>`M${rt([R(e,o)])}m0 25q${n*-14} 18 0 36`).join(""),qp=({hexes:e},t)=>{var n;return["camp","station"].includes((n=e[t])==null?void 0:n.kind)};function Qp(e,t){let{kind:n}=e.hexes[t];if(n==="cliff"){let[o,s]=[gt(t,1)<.5?-1:1,e.hexes[t].x>0?7:-7];return l`<g
      transform="translate(${s} 2) scale(${o} ${.95+gt(t,2)*.35})"
    >
      <path class="snowdrifts" d="M-36 18-25-12l8 9L9-36l10 17 5-5 12 42z" /><use href="#crag" />
    </g>`}return l`
    <ellipse class="yard ${n}" cy="8" rx="37" ry="29" />
    ${n==="camp"?l`<use href="#tent" y="-10" /><path class="logs" d="M-11 29l22 7M11 29l-22 7" />`:l`<path class="lamplight" d="M3 9h11l13 22H3z" />
            <path class="smoke" d="M12-31q-5-5 1-8t4-8" /><use href="#hut" y="-8" />`}
  `}function Kl(e,t,n){let o=t.flatMap(r=>{let{x:i,y:a}=R(e,r);return[0,1].map(c=>({x:i-n*(56-c*16-gt(r,5+c)*5),y:a+20+c*11+gt(r,7+c)*9}))}),s=r=>o.map(i=>`M${rt([i])}${r}`).join("");return l`<path class="spruces" d=${s("l6 11h-3l6 9h-4l6 9h-9v4h-4v-4h-9l6-9h-4l6-9h-3z")} />
    <path class="frosting" d=${s("l4 7-4-1-4 2zm-3 13 4 1-7 4zm-1 9 5 1-10 4z")} />`}function Zl({board:e}){let t=Object.entries(e.hexes).flatMap(([n,o])=>Vp(o).slice(0,1).flatMap(([s])=>[-29,29].map(r=>Xp(e,n,s,r))));return l`
    <rect ...${_t(e)} fill="url(#deep)" />
    <${jl} board=${e} />
    <path class="flow" d=${t.join("")} />
  `}function Jl({board:e}){let t=Object.entries(e.hexes).filter(([,{kind:n}])=>["sea","island"].includes(n));return l`
    <${Gl} board=${e} />
    <${Yl} board=${e} />
    ${t.map(([n,o])=>l`<g transform=${Y(R(e,n))}>${o.kind==="sea"?Kp(o):l`<${Xl} name=${n} />`}</g>`)}
    <${Yp} board=${e} />
  `}var Kp=e=>l`
  <polygon class="water" points=${Ht(50)} />
  ${e.source&&l`<circle class="source" r="33" />`}
  <${Ts} hex=${e} />
`;function Yp({board:e}){let t=_t(e),n=Object.keys(e.hexes),[o,s]=[n[0][0],n[n.length-1][0]];return l`
    <g class="labels">
      ${n.map(r=>{let{x:i,y:a}=R(e,r),[c,f]=[r[0],r.slice(1)],u=c===o||c===s,m=u?d(c===o?"board.west":"board.east"):c;return l`
          ${f==="1"&&l`<text class=${u?`country ${c===o?"west":"east"}`:"column"} x=${c===o?t.x+6:c===s?t.x+t.width-6:i} y=${t.y+6} dy="0.8em">${m}</text>`}
          ${u&&l`<text class="row ${c===o?"west":"east"}" x=${c===o?t.x+2:t.x+t.width-2} y=${a} dy="0.35em">${f}</text>`}
        `})}
    </g>
  `}function Xp(e,t,n,o){let s=bt(n),r=Et(R(e,t),s+90,o+gt(t,o)*8-4),i=Et(r,s,-St*(.2+gt(t,o+1)*.4)),a=Et(r,s+90,7);return`M${rt([i])}Q${rt([a,Et(i,s,St*.8)])}`}function Vp(e){var t;return Object.entries((t=e.currents)!=null?t:{})}var Zp={duration:1500,easing:"steps(20)"},[Jp,th]=[14,11.1];function Ds({board:e,game:t,colours:n,figures:o,latest:s,sight:r=_t(e),deciding:i=!1,plain:a=!1,children:c}){let f=Co(r),u=Wt(()=>l`<${Zl} board=${e} />`,[e]),m=Wt(()=>l`<${Jl} board=${e} />`,[e,mt.language]),h=n.map((w,v)=>Ae({colours:n,figures:o},v)),{picture:p,layout:A}=wc({board:e,game:t,drawings:h,latest:s,deciding:i,plain:a}),$=Wt(()=>l`<${Fl} ...${{board:e,layout:A,drawings:h}} />`,[A,n,o]),y=O(null);return b(()=>{var w;!a&&!ss.matches&&((w=y.current)==null||w.animate({strokeDashoffset:[0,-70]},Zp))},[t.turn]),l`
    <svg ref=${y} class="sea" viewBox=${f} aria-hidden="true">${u}</svg>
    <svg ref=${p} viewBox=${f} aria-hidden="true">
      <g class="land">${m}</g>
      <g class="pieces">${$}</g>
      <g class="hints">${c}</g>
    </svg>
  `}var tu=(e,t)=>t?Math.max(th*e.width/t/Jp,1):1,Co=({x:e,y:t,width:n,height:o})=>`${e} ${t} ${n} ${o}`;var wn=(e=>(e[e.Border=-1]="Border",e[e.Data=0]="Data",e[e.Function=1]="Function",e[e.Position=2]="Position",e[e.Timing=3]="Timing",e[e.Alignment=4]="Alignment",e))(wn||{}),eh=[0,1],nu=[1,0],ou=[2,3],su=[3,2],nh={L:eh,M:nu,Q:ou,H:su},oh=/^\d*$/,sh=/^[A-Z0-9 $%*+./:-]*$/,di="0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ $%*+-./:",Ai=1,$i=40,eu=3,rh=3,Ns=40,ih=10,ru=[[-1,7,10,15,20,26,18,20,24,30,18,20,24,26,30,22,24,28,30,28,28,28,28,30,30,26,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,10,16,26,18,24,16,18,22,22,26,30,22,22,24,24,28,28,26,26,26,26,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28,28],[-1,13,22,18,26,18,24,18,22,20,24,28,26,24,20,30,24,28,28,26,30,28,30,30,30,30,28,30,30,30,30,30,30,30,30,30,30,30,30,30,30],[-1,17,28,22,16,22,28,26,26,24,28,24,28,22,24,24,30,28,28,26,28,30,24,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30,30]],iu=[[-1,1,1,1,1,1,2,2,2,2,4,4,4,4,4,6,6,6,6,7,8,8,9,9,10,12,12,12,13,14,15,16,17,18,19,19,20,21,22,24,25],[-1,1,1,1,2,2,4,4,4,5,5,5,8,9,9,10,10,11,13,14,16,17,17,18,20,21,23,25,26,28,29,31,33,35,37,38,40,43,45,47,49],[-1,1,1,2,2,4,4,6,6,8,8,8,10,12,16,12,17,16,18,21,20,23,23,25,27,29,34,34,35,38,40,43,45,48,51,53,56,59,62,65,68],[-1,1,1,2,4,4,4,5,6,8,8,11,11,16,16,18,16,19,21,25,25,25,34,30,32,35,37,40,42,45,48,51,54,57,60,63,66,70,74,77,81]],mi=class{constructor(t,n,o,s){if(this.version=t,this.ecc=n,t<Ai||t>$i)throw new RangeError("Version value out of range");if(s<-1||s>7)throw new RangeError("Mask value out of range");this.size=t*4+17;let r=Array.from({length:this.size}).fill(!1);for(let a=0;a<this.size;a++)this.modules.push(r.slice()),this.types.push(r.map(()=>0));this.drawFunctionPatterns();let i=this.addEccAndInterleave(o);if(this.drawCodewords(i),s===-1){let a=1e9;for(let c=0;c<8;c++){this.applyMask(c),this.drawFormatBits(c);let f=this.getPenaltyScore();f<a&&(s=c,a=f),this.applyMask(c)}}this.mask=s,this.applyMask(s),this.drawFormatBits(s)}size;mask;modules=[];types=[];getModule(t,n){return t>=0&&t<this.size&&n>=0&&n<this.size&&this.modules[n][t]}drawFunctionPatterns(){for(let o=0;o<this.size;o++)this.setFunctionModule(6,o,o%2===0,wn.Timing),this.setFunctionModule(o,6,o%2===0,wn.Timing);this.drawFinderPattern(3,3),this.drawFinderPattern(this.size-4,3),this.drawFinderPattern(3,this.size-4);let t=this.getAlignmentPatternPositions(),n=t.length;for(let o=0;o<n;o++)for(let s=0;s<n;s++)o===0&&s===0||o===0&&s===n-1||o===n-1&&s===0||this.drawAlignmentPattern(t[o],t[s]);this.drawFormatBits(0),this.drawVersion()}drawFormatBits(t){let n=this.ecc[1]<<3|t,o=n;for(let r=0;r<10;r++)o=o<<1^(o>>>9)*1335;let s=(n<<10|o)^21522;for(let r=0;r<=5;r++)this.setFunctionModule(8,r,Ee(s,r));this.setFunctionModule(8,7,Ee(s,6)),this.setFunctionModule(8,8,Ee(s,7)),this.setFunctionModule(7,8,Ee(s,8));for(let r=9;r<15;r++)this.setFunctionModule(14-r,8,Ee(s,r));for(let r=0;r<8;r++)this.setFunctionModule(this.size-1-r,8,Ee(s,r));for(let r=8;r<15;r++)this.setFunctionModule(8,this.size-15+r,Ee(s,r));this.setFunctionModule(8,this.size-8,!0)}drawVersion(){if(this.version<7)return;let t=this.version;for(let o=0;o<12;o++)t=t<<1^(t>>>11)*7973;let n=this.version<<12|t;for(let o=0;o<18;o++){let s=Ee(n,o),r=this.size-11+o%3,i=Math.floor(o/3);this.setFunctionModule(r,i,s),this.setFunctionModule(i,r,s)}}drawFinderPattern(t,n){for(let o=-4;o<=4;o++)for(let s=-4;s<=4;s++){let r=Math.max(Math.abs(s),Math.abs(o)),i=t+s,a=n+o;i>=0&&i<this.size&&a>=0&&a<this.size&&this.setFunctionModule(i,a,r!==2&&r!==4,wn.Position)}}drawAlignmentPattern(t,n){for(let o=-2;o<=2;o++)for(let s=-2;s<=2;s++)this.setFunctionModule(t+s,n+o,Math.max(Math.abs(s),Math.abs(o))!==1,wn.Alignment)}setFunctionModule(t,n,o,s=wn.Function){this.modules[n][t]=o,this.types[n][t]=s}addEccAndInterleave(t){let n=this.version,o=this.ecc;if(t.length!==Rs(n,o))throw new RangeError("Invalid argument");let s=iu[o[0]][n],r=ru[o[0]][n],i=Math.floor(pi(n)/8),a=s-i%s,c=Math.floor(i/s),f=[],u=hh(r);for(let h=0,p=0;h<s;h++){let A=t.slice(p,p+c-r+(h<a?0:1));p+=A.length;let $=Ah(A,u);h<a&&A.push(0),f.push(A.concat($))}let m=[];for(let h=0;h<f[0].length;h++)f.forEach((p,A)=>{(h!==c-r||A>=a)&&m.push(p[h])});return m}drawCodewords(t){if(t.length!==Math.floor(pi(this.version)/8))throw new RangeError("Invalid argument");let n=0;for(let o=this.size-1;o>=1;o-=2){o===6&&(o=5);for(let s=0;s<this.size;s++)for(let r=0;r<2;r++){let i=o-r,c=(o+1&2)===0?this.size-1-s:s;!this.types[c][i]&&n<t.length*8&&(this.modules[c][i]=Ee(t[n>>>3],7-(n&7)),n++)}}}applyMask(t){if(t<0||t>7)throw new RangeError("Mask value out of range");for(let n=0;n<this.size;n++)for(let o=0;o<this.size;o++){let s;switch(t){case 0:s=(o+n)%2===0;break;case 1:s=n%2===0;break;case 2:s=o%3===0;break;case 3:s=(o+n)%3===0;break;case 4:s=(Math.floor(o/3)+Math.floor(n/2))%2===0;break;case 5:s=o*n%2+o*n%3===0;break;case 6:s=(o*n%2+o*n%3)%2===0;break;case 7:s=((o+n)%2+o*n%3)%2===0;break;default:throw new Error("Unreachable")}!this.types[n][o]&&s&&(this.modules[n][o]=!this.modules[n][o])}}getPenaltyScore(){let t=0;for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[r][f]===i?(a++,a===5?t+=eu:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Ns),i=this.modules[r][f],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Ns}for(let r=0;r<this.size;r++){let i=!1,a=0,c=[0,0,0,0,0,0,0];for(let f=0;f<this.size;f++)this.modules[f][r]===i?(a++,a===5?t+=eu:a>5&&t++):(this.finderPenaltyAddHistory(a,c),i||(t+=this.finderPenaltyCountPatterns(c)*Ns),i=this.modules[f][r],a=1);t+=this.finderPenaltyTerminateAndCount(i,a,c)*Ns}for(let r=0;r<this.size-1;r++)for(let i=0;i<this.size-1;i++){let a=this.modules[r][i];a===this.modules[r][i+1]&&a===this.modules[r+1][i]&&a===this.modules[r+1][i+1]&&(t+=rh)}let n=0;for(let r of this.modules)n=r.reduce((i,a)=>i+(a?1:0),n);let o=this.size*this.size,s=Math.ceil(Math.abs(n*20-o*10)/o)-1;return t+=s*ih,t}getAlignmentPatternPositions(){if(this.version===1)return[];{let t=Math.floor(this.version/7)+2,n=this.version===32?26:Math.ceil((this.version*4+4)/(t*2-2))*2,o=[6];for(let s=this.size-7;o.length<t;s-=n)o.splice(1,0,s);return o}}finderPenaltyCountPatterns(t){let n=t[1],o=n>0&&t[2]===n&&t[3]===n*3&&t[4]===n&&t[5]===n;return(o&&t[0]>=n*4&&t[6]>=n?1:0)+(o&&t[6]>=n*4&&t[0]>=n?1:0)}finderPenaltyTerminateAndCount(t,n,o){return t&&(this.finderPenaltyAddHistory(n,o),n=0),n+=this.size,this.finderPenaltyAddHistory(n,o),this.finderPenaltyCountPatterns(o)}finderPenaltyAddHistory(t,n){n[0]===0&&(t+=this.size),n.pop(),n.unshift(t)}};function Ce(e,t,n){if(t<0||t>31||e>>>t)throw new RangeError("Value out of range");for(let o=t-1;o>=0;o--)n.push(e>>>o&1)}function Ee(e,t){return(e>>>t&1)!==0}var Io=class{constructor(t,n,o){if(this.mode=t,this.numChars=n,this.bitData=o,n<0)throw new RangeError("Invalid argument");this.bitData=o.slice()}getData(){return this.bitData.slice()}},ah=[1,10,12,14],ch=[2,9,11,13],lh=[4,8,16,16];function au(e,t){return e[Math.floor((t+7)/17)+1]}function cu(e){let t=[];for(let n of e)Ce(n,8,t);return new Io(lh,e.length,t)}function uh(e){if(!lu(e))throw new RangeError("String contains non-numeric characters");let t=[];for(let n=0;n<e.length;){let o=Math.min(e.length-n,3);Ce(Number.parseInt(e.substring(n,n+o),10),o*3+1,t),n+=o}return new Io(ah,e.length,t)}function fh(e){if(!uu(e))throw new RangeError("String contains unencodable characters in alphanumeric mode");let t=[],n;for(n=0;n+2<=e.length;n+=2){let o=di.indexOf(e.charAt(n))*45;o+=di.indexOf(e.charAt(n+1)),Ce(o,11,t)}return n<e.length&&Ce(di.indexOf(e.charAt(n)),6,t),new Io(ch,e.length,t)}function dh(e){return e===""?[]:lu(e)?[uh(e)]:uu(e)?[fh(e)]:[cu(ph(e))]}function lu(e){return oh.test(e)}function uu(e){return sh.test(e)}function mh(e,t){let n=0;for(let o of e){let s=au(o.mode,t);if(o.numChars>=1<<s)return Number.POSITIVE_INFINITY;n+=4+s+o.bitData.length}return n}function ph(e){e=encodeURI(e);let t=[];for(let n=0;n<e.length;n++)e.charAt(n)!=="%"?t.push(e.charCodeAt(n)):(t.push(Number.parseInt(e.substring(n+1,n+3),16)),n+=2);return t}function pi(e){if(e<Ai||e>$i)throw new RangeError("Version number out of range");let t=(16*e+128)*e+64;if(e>=2){let n=Math.floor(e/7)+2;t-=(25*n-10)*n-55,e>=7&&(t-=36)}return t}function Rs(e,t){return Math.floor(pi(e)/8)-ru[t[0]][e]*iu[t[0]][e]}function hh(e){if(e<1||e>255)throw new RangeError("Degree out of range");let t=[];for(let o=0;o<e-1;o++)t.push(0);t.push(1);let n=1;for(let o=0;o<e;o++){for(let s=0;s<t.length;s++)t[s]=hi(t[s],n),s+1<t.length&&(t[s]^=t[s+1]);n=hi(n,2)}return t}function Ah(e,t){let n=t.map(o=>0);for(let o of e){let s=o^n.shift();n.push(0),t.forEach((r,i)=>n[i]^=hi(r,s))}return n}function hi(e,t){if(e>>>8||t>>>8)throw new RangeError("Byte out of range");let n=0;for(let o=7;o>=0;o--)n=n<<1^(n>>>7)*285,n^=(t>>>o&1)*e;return n}function $h(e,t,n=1,o=40,s=-1,r=!0){if(!(Ai<=n&&n<=o&&o<=$i)||s<-1||s>7)throw new RangeError("Invalid value");let i,a;for(i=n;;i++){let m=Rs(i,t)*8,h=mh(e,i);if(h<=m){a=h;break}if(i>=o)throw new RangeError("Data too long")}for(let m of[nu,ou,su])r&&a<=Rs(i,m)*8&&(t=m);let c=[];for(let m of e){Ce(m.mode[0],4,c),Ce(m.numChars,au(m.mode,i),c);for(let h of m.getData())c.push(h)}let f=Rs(i,t)*8;Ce(0,Math.min(4,f-c.length),c),Ce(0,(8-c.length%8)%8,c);for(let m=236;c.length<f;m^=253)Ce(m,8,c);let u=Array.from({length:Math.ceil(c.length/8)},()=>0);return c.forEach((m,h)=>u[h>>>3]|=m<<7-(h&7)),new mi(i,t,u,s)}function fu(e,t){var m;let{ecc:n="L",boostEcc:o=!1,minVersion:s=1,maxVersion:r=40,maskPattern:i=-1,border:a=1}=t||{},c=typeof e=="string"?dh(e):Array.isArray(e)?[cu(e)]:void 0;if(!c)throw new Error(`uqr only supports encoding string and binary data, but got: ${typeof e}`);let f=$h(c,nh[n],s,r,i,o),u=gh({version:f.version,maskPattern:f.mask,size:f.size,data:f.modules,types:f.types},a);return t!=null&&t.invert&&(u.data=u.data.map(h=>h.map(p=>!p))),(m=t==null?void 0:t.onEncoded)==null||m.call(t,u),u}function gh(e,t=1){if(!t)return e;let{size:n}=e,o=n+t*2;e.size=o,e.data.forEach(r=>{for(let i=0;i<t;i++)r.unshift(!1),r.push(!1)});for(let r=0;r<t;r++)e.data.unshift(Array.from({length:o},i=>!1)),e.data.push(Array.from({length:o},i=>!1));let s=wn.Border;e.types.forEach(r=>{for(let i=0;i<t;i++)r.unshift(s),r.push(s)});for(let r=0;r<t;r++)e.types.unshift(Array.from({length:o},i=>s)),e.types.push(Array.from({length:o},i=>s));return e}var gi=e=>/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(e).hostname),yi=()=>l`<p>${d("reach.alone")}</p>`;function xn({label:e,link:t}){return l`<div class="invitation">
    <${gi(t)?yi:xi} link=${t} /><${wi} ...${{label:e,link:t}} />
  </div>`}function wi({label:e,link:t}){let n=O(null),[o,s]=g(!1);function r(){var i;(i=n.current)==null||i.select(),s(document.execCommand("copy"))}return l`
    <div class="with-button">
      <label class="field">${e}<input ref=${n} readonly value=${t} /></label>
      <button onClick=${r}>${d(o?"common.copied":"common.copy")}</button>
    </div>
  `}function xi({link:e}){let{size:t,data:n}=Wt(()=>fu(e,{ecc:"M",border:3}),[e]),o=n.flatMap((s,r)=>s.map((i,a)=>i?`M${a} ${r}h1v1h-1z`:""));return l`
    <svg class="qr" viewBox="0 0 ${t} ${t}" role="img" aria-label=${d("common.qr")}>
      <rect width=${t} height=${t} rx="1.5" />
      <path d=${o.join("")} />
    </svg>
  `}var yh=[[176,62,.45],[232,70,.75,"bear"],[128,84,.85,"explorer-2"],[280,108,.95,"explorer-3"],[192,118,1.1,"explorer-1"],[88,128,1.15,"explorer-0"]],wh="M150 100h14M24 128h18M236 142h20M318 138h16M136 150h16M202 84h10M84 68h12M268 62h9";function du(){return l`
    <div class="masthead">
      <h1>${d("title")}</h1>
      <p>${d("lobby.tagline")}</p>
      <svg viewBox="0 0 360 160" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <linearGradient id="strait" x2="0" y2="1">
          <stop stop-color="#1d6fa5" />
          <stop offset="1" stop-color="#0a3a63" />
        </linearGradient>
        <path d="M-900 50h2160v111H-900z" fill="url(#strait)" />
        <path class="ripples" d=${wh} />
        ${[-150,-96,-44,8,56,322,376,430,490].map((e,t)=>l`<use href="#crag" transform="translate(${e} ${t%2?26:32}) scale(${t%2?1.2:.95})" />`)}
        <path class="bank" d="M-900 54H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="land" d="M-900 49H104l-22 12 6 8-26 10-4 12-58 12-900 30z" />
        <path class="bank" d="M1260 54H284l20 12-6 8 24 12 38 10 900 30z" />
        <path class="land" d="M1260 49H284l20 12-6 8 24 12 38 10 900 30z" />
        ${[[62,52,.5],[16,60,.58],[38,74,.68]].map(([e,t,n])=>l`<use href="#tent" transform="translate(${e} ${t}) scale(${n})" />`)}
        <use href="#hut" transform="translate(334 62) scale(0.75)" />
        ${yh.map(xh)}
      </svg>
    </div>
  `}function xh([e,t,n,o],s){return l`
    <g transform="translate(${e} ${t}) scale(${n})">
      <g class="afloat" style=${{animationDelay:`${-s*1.3}s`}}
        ><${vi} name=${o}
      /></g>
    </g>
  `}function vi({name:e}){return l`
    <path class="bank" d="M-34 0v6l17 11h34L34 6V0z" />
    <path class="land" d="M-34 0l17-11h34L34 0 17 11h-34z" />
    ${e&&l`<use href="#${e}" y=${e==="bear"?-14:-18} />`}
  `}var vh=45e3,_h=3e3,mu=e=>e.replace(/^http:\/\/|\/$/g,""),pu=()=>B("host")||void 0;function hu({server:e}){if(!(e!=null&&e.named_url))return null;let t=d("reach.or",{address:mu(e.named_url)});return l`<span class="quiet lasting-address">${t}</span>`}function Au({client:e}){let t=gu(e,vh),[n,o]=g(!1);if(!t||t.reached&&!n)return null;let s=t.listens_here_only?["alone"]:["same_wifi",`firewall.${t.system}`,"apart"];return l`
    <div class="nobody-yet">
      <p role="status">${d(t.reached?"reach.reached":"reach.nobody")}</p>
      <button onClick=${()=>o(!0)}>${d("reach.why")}</button>
    </div>
    ${n&&l`<${st} title=${d("reach.title")} onClose=${()=>o(!1)}>
        ${t.reached&&l`<p class="reached">${d("reach.reached")}</p>`}
        <ol class="causes">
          ${s.map(r=>l`<li>${d(`reach.${r}`,{port:t.port})}</li>`)}
        </ol>
        <${$u} ...${{client:e,report:t}} />
      <//>`}
  `}function yx({client:e}){let t=gu(e,0);return t&&l`<${$u} ...${{client:e,report:t}} />`}function $u({client:e,report:{networks:t}}){var n;return t.length<2?null:l`<div class="networks">
    <${te}
      legend=${d("reach.networks")}
      options=${t.map(({url:o,adapter:s})=>[o,l`<b>${mu(o)}</b> <bdi>${s}</bdi>`])}
      value=${(n=e.state.server)==null?void 0:n.url}
      onPick=${o=>e.tell({type:"share_address",url:o,token:pu()})}
    />
  </div>`}function gu(e,t){let[n,o]=g(null);return b(()=>{let[s,r]=[setTimeout(i,t),!0];async function i(){var f;let a=pu();if(!a&&!((f=e.state.server)!=null&&f.local))return;let c=await e.query({type:"check_reach",token:a});!r||c.type!=="reachability"||(o(c),s=setTimeout(i,_h))}return()=>(r=!1,clearTimeout(s))},[e]),n}var Bo=(e,t={year:"numeric",month:"short",day:"numeric"})=>new Date(e).toLocaleString(mt.language,t),bh=({name:e,level:t})=>t?d("club.bot",{level:U("level",t)}):e,Sx=({player:e})=>l`<a class="player-link" href="?player=${e.number}" onClick=${nt}
    ><bdi>${bh(e)}</bdi></a
  >`,yu=({player:{rating:e,provisional:t}})=>l`<span class="rating"
    >${e}${t&&l`<span role="img" aria-label=${d("club.provisional")} title=${d("club.provisional")}>?</span>`}</span
  >`;function Ex({games:e,more:t,before:n}){return e.length===0?l`<p class="quiet">${d("club.no_games")}</p>`:l`
    <ul class="games">
      ${e.map(o=>l`<li key=${o.code}>${n==null?void 0:n(o)}<${kh} game=${o} /></li>`)}
    </ul>
    ${t&&l`<button class="plain" onClick=${t}>${d("lobby.more")}</button>`}
  `}function kh({game:{code:e,time:t,board:n,kind:o,seats:s,result:r,event:i,event_name:a}}){let c=Bo(t,{year:"numeric",month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),f=s.some(({rating:A})=>A!==void 0),u=(r==null?void 0:r.reason)==="agreed"&&s.filter(({place:A})=>A===1).length>1,m=(r==null?void 0:r.reason)!=="closed"&&!(u&&s.every(({place:A})=>A===1)),h=[u?d("club.drawn"):(r==null?void 0:r.reason)==="closed"&&d("club.closed"),U("board.name",n),o==="people"?f&&d("club.rated"):U("club.kind",o)],p=[...s].sort((A,$)=>{var y,w;return((y=A.place)!=null?y:9)-((w=$.place)!=null?w:9)});return l`
    <a href=${et(e)} onClick=${nt}>
      <span class="names">
        ${p.map(A=>l`<span class=${H({winner:m&&A.place===1})}
              ><${At}
                name=${dn(A)}
              />${m&&A.place&&l`<small>${d(`place.${A.place}`)}</small> `}<bdi
                >${C(A)}</bdi
              ></span
            >`)}
      </span>
      <small class="quiet"
        ><time datetime=${t}>${c}</time
        >${[...h,e].map(A=>A&&` · ${A}`)}</small
      >
    </a>
    ${i&&l`<a class="at-event" href=${vt(i)} onClick=${nt}>${d("club.at_event")} <bdi>${a}</bdi></a>`}
  `}function zs({client:e}){let[t,n]=g(!1),{me:o}=e.identity;return b(()=>{o&&e.identity.refresh()},[]),o?l`
    <button type="button" class="me" aria-haspopup="dialog" onClick=${()=>n(!0)}>
      <span class="quiet">${d("who.you")}</span> <bdi>${o.name}</bdi>
    </button>
    ${t&&l`<${_i} client=${e} close=${()=>n(!1)} />`}
  `:null}function _i({client:e,close:t,newcomer:n=!1,onChosen:o}){let[s,r]=g(n),{me:i,state:a}=e.identity,c=[...a.players].sort((u,m)=>u.number-m.number),f=u=>(t(),zt(e,u).then(m=>m&&(o==null?void 0:o())));return l`
    <${st} title=${d("who.title")} onClose=${t}>
      <div class="who">
        ${c.map(u=>l`<button
              type="button"
              key=${u.number}
              aria-pressed=${u===i}
              onClick=${()=>f(u.name)}
            >
              <${Mh} player=${u} />
            </button>`)}
        ${s?l`<${ee} focused name="" action=${d("who.play")} onName=${f} />`:l`<button type="button" onClick=${()=>r(!0)}>${d("who.else")}</button>`}
      </div>
      ${i&&l`<a class="player-link" href="?player=${i.number}" onClick=${nt}>${d("who.page",{name:i.name})}</a>`}
    <//>
  `}var Mh=({player:e})=>l`<bdi>${e.name}</bdi> ${e.games>0&&l`<${yu} player=${e} />`}`;function Ps(e){var f;let[t,n]=g(null),[o,s]=g(""),[r,i]=g(!!B("rated")),{me:a}=e.identity,{server:c}=e.state;return b(()=>{let u=!0,m=e.identity.state.players.length>1?[]:Ze();return e.query({type:"show_ladder",token:a==null?void 0:a.token,tables:m}).then(h=>u&&h.type==="ladder"&&n(h)),()=>{u=!1}},[a==null?void 0:a.token,c]),b(()=>s(""),[a==null?void 0:a.token]),{level:o||(t==null?void 0:t.suggested)||(c==null?void 0:c.levels[0])||"easy",suggested:t==null?void 0:t.suggested,rungs:(f=t==null?void 0:t.rungs)!=null?f:[],choose:s,rated:!!a&&r,setRated:a&&(u=>(W("rated",u?"on":""),i(u)))}}function wu({ladder:{level:e,suggested:t,rungs:n,choose:o,rated:s,setRated:r}}){let[i,a]=g(!1),c=U("level",e),f=({level:u,won:m,lost:h},p)=>l`
    <li key=${u}>
      <button
        type="button"
        class=${m?"beaten":""}
        aria-pressed=${u===e}
        onClick=${()=>(o(u),a(!1))}
      >
        <span class="rung" aria-hidden="true">${p+1}</span>
        <span class="unseen">${U("level",u)}</span>
        <span class="about">
          ${U("ladder.about",u)}
          ${m+h>0&&l`<small>${d("ladder.record",{won:m,lost:h})}</small>`}
        </span>
        ${u===t&&l`<em>${d("ladder.next")}</em>`}
        ${m>0&&l`<${F} name="done" /><span class="unseen">${d("ladder.beaten")}</span>`}
      </button>
    </li>
  `;return l`
    <button
      type="button"
      class="level-choice"
      aria-haspopup="dialog"
      aria-label=${d("ladder.choose",{level:c})}
      disabled=${n.length===0}
      onClick=${()=>a(!0)}
    >
      <span>${c}</span><${F} name="next" turned=${90} />
    </button>
    ${i&&l`<${st} title=${d("ladder.title")} onClose=${()=>a(!1)}>
        <p class="quiet">${d("ladder.how")}</p>
        <ol class="ladder">
          ${n.map(f)}
        </ol>
        ${r&&l`<label class="tick"><input type="checkbox" checked=${s} onChange=${()=>r(!s)} />${d("ladder.rated")}</label>`}
      <//>`}
  `}var Sh=Ht(46),Eh={floes:{1:[],2:["SW"],3:["N","NE"]}},Ch=(e,t)=>Y({x:58+e*50*1.5,y:66+t*St}),Us=e=>l`<${Nt} board=${Eh} id=${e} degrees=${0} />`,He=(e,t,n,o)=>l`<use href="#${e}" transform="translate(${t} ${n}) scale(${o})" />`,Fs=(e,t,n,o)=>l`
  <g class="pointer">
    <path d=${e} />
    <path d="M16-13 0 0l16 13" transform="translate(${t} ${n}) rotate(${o})" />
  </g>
`,xu=(e,t,n)=>l`
  <g class="toll" transform="translate(${t} ${n})">
    <rect x="-42" y="-25" width="84" height="50" rx="25" /><path d="M-30 0h13" />
    ${He(e,11,0,1.5)}
  </g>
`,Ih={goal:()=>l`
    <path class="shore" d="M0 0h104l18 37-18 37 18 36-18 37 18 37-18 36H0z" />
    <path class="shore" d="M340 0h-58l-18 37 18 37-18 36 18 37-18 37 18 36h58z" />
    ${[44,114,184].map(e=>He("tent",36,e,1.2))} ${He("hut",308,112,1.1)}
    ${He("explorer-0",80,44,1.25)} ${He("explorer-0",80,184,1.25)}
    <g transform="translate(216 114) scale(0.9)">${Us(1)}${He("explorer-0",0,0,1.45)}</g>
    ${Fs("M166 114H84",82,114,0)}
  `,floe:()=>l`
    <polygon class="berth" points=${Sh} transform="translate(104 62)" />
    <g transform="translate(104 62)"
      ><path class="chevrons" d="M-15 2 0-12 15 2M-15 20 0 6l15 14"
    /></g>
    <g transform="translate(104 160)">
      <g class="drifting">${Us(1)}${He("explorer-0",0,0,1.4)}</g>
    </g>
    ${Fs("M32 160V66",32,62,90)}
    <g transform="translate(244 122)"><g class="rotating">${Us(3)}</g></g>
    ${Fs("M206 60A73 73 0 0 1 304 80",307,84,235)}
  `,explorer:()=>l`
    ${[[0,.5,1],[2,.5,1],[3,0,2]].map(([e,t,n])=>l`<g transform=${Ch(e,t+.05)}>${Us(n)}</g>`)}
    ${Fs("M262 84 208 114Q133 60 62 112",58,115,-35)} ${He("explorer-0",286,66,1.4)}
    ${xu("rope",272,168)} ${xu("fish",133,44)}
  `};function vu(){return l`
    <ol class="primer" aria-label=${d("primer.title")}>
      ${Object.entries(Ih).map(([e,t])=>l`
          <li>
            <svg viewBox="0 0 340 220" aria-hidden="true">
              <rect width="340" height="220" fill="url(#deep)" />
              ${t()}
            </svg>
            <p>
              <strong>${d(`primer.${e}`)}</strong> <span>${d(`primer.${e}.text`)}</span>
            </p>
          </li>
        `)}
    </ol>
  `}var ct=(e,t,n)=>t&&l`<button key=${e} onClick=${()=>t(n)}>${d(e)}</button>`,Pt=(e,t)=>t&&l`<${Me}
    key=${e}
    label=${d(e)}
    question=${d(`${e}.sure`)}
    onConfirm=${()=>t()}
  />`;var Bh=24;function _u({client:e,among:t}){let[n,o]=g(!1),s=()=>o(!1);return l`
    <button class="plain" onClick=${()=>o(!0)}>
      ${d(t?"return.seat":"return.before")}
    </button>
    ${n&&l`<${st} title=${d("return.pick")} onClose=${s}><${Oh} ...${{client:e,among:t,close:s}} /><//>`}
  `}function Oh({client:e,among:t,close:n}){let[o,s]=g(""),r=$e(e,{type:"list_players"}),i=((r==null?void 0:r.type)==="players"?r.players:[]).filter(({level:c,number:f})=>{var u;return!c&&((u=t==null?void 0:t.includes(f))!=null?u:!0)}).map(({name:c})=>c).filter(c=>c.toLowerCase().includes(o.trim().toLowerCase())).sort((c,f)=>c.localeCompare(f)),a=c=>()=>(n(),zt(e,c));return l`
    ${!t&&l`<${pn} name=${o} onName=${s} />`}
    <div class="actions">
      ${i.slice(0,Bh).map(c=>l`<button key=${c} onClick=${a(c)}><bdi>${c}</bdi></button>`)}
    </div>
    <p class="quiet" role="status">${r&&i.length===0&&d("return.nobody")}</p>
  `}function Ws(e){return[Th,Lh,Dh,Nh,Rh,zh,Uh,Ph].map(t=>t(e))}var Ge=(e,...t)=>l`<div class="offer"><span>${e}</span>${t}</div>`;function Th({client:e,table:{view:t,role:n}}){let o=t.seats.filter(i=>i.offers_draw);if(o.length===0)return null;let s=n.seats.some(i=>t.seats[i].offers_draw),r=e.may("offer_draw");return Ge(d(o.length>1?"offer.draw.agreed":"offer.draw",{names:ft(o.map(C))}),!s&&Pt("offer.accept",r),ct(s?"offer.withdraw":"offer.decline",r,{agree:!1}))}function Lh({client:e,table:{view:t}}){var o;let n=ct("menu.resume",e.may("pause"),{paused:!1});return((o=t.clocks)==null?void 0:o.paused)&&Ge(d("offer.paused"),n)}function Dh({client:e,table:{view:t}}){var r,i,a;let n=(a=(i=(r=t.game)==null?void 0:r.decision)==null?void 0:i.seat)!=null?a:-1,o=e.may("lend",n);if(!o)return null;let s=t.clocks&&t.seats[n].awaited?"offer.awaited":"offer.away";return Ge(d(s,{name:C(t.seats[n])}),ct("menu.lend",o))}function Nh({client:e,table:{view:t}}){return t.seats.map((n,o)=>{let[s,r]=[e.may("admit",o),e.may("withdraw",o)];if(r)return Ge(d("notice.asking"),ct("offer.withdraw",r));let i=d("offer.asked",{name:n.asked_by,bot:C(n)}),a=[Pt("offer.admit",s),ct("offer.decline",s,{agree:!1})];return s&&Ge(i,a)})}function Rh({table:{role:e}}){return e.notice&&e.notice!=="asking"&&Ge(U("notice",e.notice))}function zh({table:{view:e,steps:t}}){return e.votes&&t.filter(({kind:o})=>o==="end").length<e.seats.length&&Ge(ai(e))}function Ph({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.flatMap(({player:i})=>i!=null?i:[]);return!(o||e.identity.me||n.seats.length>0||t.result)&&t.game&&s.length>0&&l`<${_u} key="back" ...${{client:e,among:s}} />`}function Uh({client:e,table:{view:t,role:n},watching:o}){let s=t.seats.findIndex(({level:i},a)=>{var c;return i&&((c=e.may("join",a))!=null?c:e.may("ask",a))}),r=t.seats.some(({kind:i})=>i==="empty");return o||n.seats.length>0||n.notice==="asking"||r||s<0?null:Ge(d("offer.bot_seat",{name:C(t.seats[s])}),l`<${bi} ...${{client:e,seat:s}} />`)}function bi({client:e,seat:t}){var u;let[n,o]=g(!1),s=e.may("join",t),[r,i]=s?[s,"menu.take_seat"]:[e.may("ask",t),"menu.ask_seat"],a=!!((u=e.state.table)!=null&&u.role.seats.length);async function c(m){let h=await We(e,m);h&&(r==null||r(h))}let f=()=>e.identity.me&&!a?c(""):o(!0);return!r||!n?ct(i,r&&f):l`<${ee} name=${a?"":Lt()} action=${d(i)} onName=${c} />`}var Fh=[0,1,2];function bu({table:e,game:t,now:n}){let{board:o,view:s}=e;return l`
    <ul class=${H({players:!0,many:s.seats.length>2})}>
      ${t.rucksacks.map((r,i)=>{var u,m,h;let a=Mu(r),c=i===((h=(u=t.decision)==null?void 0:u.seat)!=null?h:(m=s.result)==null?void 0:m.winner),f=e.role.seats.includes(i);return l`
          <li class=${H({[`colour-${s.colours[i]}`]:!0,active:c,own:f})}>
            <${ot} of=${s} seat=${i} />
            <span class="seat-line">
              <${vn} table=${e} seat=${i} />
              ${s.clocks&&!s.seats[i].level&&l`<${Is} clocks=${s.clocks} ...${{seat:i,now:n}} />`}
            </span>
            <${Wh} board=${o} team=${t.explorers[i]} />
            <span class="rucksack" title=${d("players.rucksack")}>
              ${Array.from({length:o.rucksack_size},(p,A)=>l`<span>${a[A]&&ku(a[A])}</span>`)}
            </span>
          </li>
        `})}
    </ul>
  `}function Wh({board:e,team:t}){let n=t.filter(s=>e.hexes[s].kind==="camp").length,o=d("players.home",{count:n});return l`<span class="home" role="img" aria-label=${o} title=${o}>
    ${Fh.map(s=>l`<svg class=${s<n?"reached":""} viewBox="-26 -33 52 52"><use href="#tent" /></svg>`)}
  </span>`}function vn({table:{view:e,role:t},seat:n}){var u;let{kind:o,out:s,lent:r,wins:i=0}=e.seats[n],a=e.status!=="finished"&&!e.online.includes(n),c={lent:r,you:t.seats.includes(n),away:a,bot:o==="bot"},f=s!=null?s:(u=Object.entries(c).find(([,m])=>m))==null?void 0:u[0];return l`
    <span class="name">
      <bdi>${C(e.seats[n])}</bdi>
      ${e.previous&&l`<small class="score" title=${d("players.wins",{count:i})}>${i}</small>`}
      ${f&&l`<small class=${f}>${d(`players.${f}`)}</small>`}
    </span>
  `}function js({board:e,game:t}){let{rope:n=0,fish:o=0,bear:s=0}=t.supply,r=Object.keys(e.cards).length-t.discards.length;return l`
    <ul class="stock">
      ${Object.entries({floe:t.bag,card:r,rope:n,fish:o,bear:s}).map(([i,a])=>l`<li>
            <span><${At} name=${i} />${a}</span
            ><small>${d(`stock.${i}`,{count:a})}</small>
          </li>`)}
    </ul>
  `}var ki=({counts:e})=>Mu(e).map(ku),ku=e=>l`<${At} name=${e} label=${d(`item.${e}`)} />`;function Mu(e){return Object.entries(e).flatMap(([t,n])=>Array(n).fill(t)).sort().reverse()}var jh=Ht(48);function Mi(e,t){let[n,o]=g(()=>new Map);return b(()=>{var s,r;for(let i of(r=(s=t.offers.find(({name:a})=>a==="board"))==null?void 0:s.values)!=null?r:[])e.query({type:"show_board",board:i}).then(a=>{a.type==="board"&&o(c=>new Map(c).set(i,a))})},[t]),n}function Su({title:e,board:t}){return l`
    <span class="board-choice">
      <svg viewBox=${t&&Co(_t(t))} aria-hidden="true">
        ${t&&Hh(t)}
      </svg>
      <bdi>${U("board.name",e)}</bdi>${" "}
      <small>${t&&d("board.size",Gh(t))}</small>
    </span>
  `}function Hh(e){return Object.entries(e.hexes).map(([t,{kind:n,currents:o={}}])=>{let s=Object.keys(o);return l`
      <g class="small-${n}" transform=${Y(R(e,t))}>
        <polygon points=${jh} />
        ${s.length>1&&s.map(r=>l`<path d="M0 0v-34" transform="rotate(${bt(r)})" />`)}
      </g>
    `})}function Gh(e){let t=Object.values(e.hexes).map(({x:o})=>o),n=new Set(t).size;return{columns:n,rows:t.length/n}}var qh=[2,3,4];function Eu(e,t,n){var A,$;let[[o,s],[r,i]]=[g({}),g(n.seats)],a=t.offers.filter(({name:y})=>y!==n.without),c=Si(a,o),f=Mi(e,t),u=($=(A=f.get(`${c.board}`))==null?void 0:A.most_seats)!=null?$:1/0,m=Math.min(r,u),h=y=>l`<${te}
      legend=${y}
      options=${qh.filter(w=>w<=u).map(w=>[w,w])}
      value=${m}
      onPick=${i}
    />`,p=Iu(a,f,c,y=>s({...o,...y}));return{seats:m,chosen:c,askSeats:h,questions:p}}function Cu({client:e,server:t,options:n,change:o}){var f;let[s,[r,i]]=[Mi(e,t),g("")],a=((f=s.get(r))==null?void 0:f.board.name)===n.board?r:n.board;async function c(u){await o(u)&&u.board&&i(`${u.board}`)}return Iu(t.offers,s,{...n,board:a},c)}function Iu(e,t,n,o){let s=(r,i)=>{var a;return r==="board"?l`<${Su} title=${i} board=${(a=t.get(`${i}`))==null?void 0:a.board} />`:Qn(r,i)};return e.map(({name:r,values:i})=>l`<${te}
        legend=${U("new",r)}
        options=${i.map(a=>[a,s(r,a)])}
        value=${i.find(a=>Hs(a,n[r]))}
        onPick=${a=>o({[r]:a})}
      />`)}var Hs=(e,t)=>JSON.stringify(e!=null?e:null)===JSON.stringify(t!=null?t:null);function Si(e,t){return Object.fromEntries(e.map(({name:n,values:o})=>{let s=o.find(r=>n in t&&Hs(r,t[n]));return[n,s===void 0?o[0]:s]}))}function Qn(e,t){return e==="board"?U("board.name",`${t}`):!t||typeof t!="object"?U(`new.${e}`,`${t!=null?t:"none"}`):`${t.seconds/60}`}function Gs({client:e,table:{view:t},seat:n}){let[o,s]=g(!1),r=e.may("rename",n);async function i(a){let c=await We(e,a);c&&await(r==null?void 0:r(c))&&s(!1)}return r?o?l`<${ee}
    name=${t.seats[n].name}
    action=${d("common.save")}
    onName=${i}
  />`:ct("menu.rename",()=>s(!0)):null}function Bu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,i=s.seats.findIndex(({kind:A})=>A==="empty"),[a,c]=[t.may("add_bot",i),t.may("join",i)],[f,[u,m]]=[t.may("set_options"),g(!1)];async function h(A){let $=await We(t,A);$&&(c==null||c($))}async function p(A){m(!0);let $=await(f==null?void 0:f({options:A}));return m(!1),$}return l`<div class="arrangements stack" aria-busy=${u}>
    <ul class="seats">
      ${s.seats.map(({name:A},$)=>A&&l`<${Qh} key=${A} ...${e} seat=${$} />`)}
    </ul>
    ${a&&l`<${Kh} levels=${o.levels} onAdd=${a} />`}
    ${c&&r.seats.length>0&&l`<${ee} key=${r.seats.length} label=${d("name.other")} name="" action=${d("seating.share")} onName=${h} />`}
    <h3>${d("seating.options")}</h3>
    ${f?l`<${Cu} ...${{client:t,server:o,change:p}} options=${s.options} />`:l`<p>${Yh(s.options).join(" ")}</p>`}
    <p class="quiet">${Ss(s)}</p>
  </div>`}function Qh({client:e,table:t,seat:n}){var f;let{view:o,role:s}=t,[r,i]=[e.may("vacate",n),s.seats.includes(n)],a=((f=o.origin)==null?void 0:f.seats[n].name)&&C(o.origin.seats[n]),c=o.seats[n].kind==="person"&&!i;return l`
    <li>
      <${ot} of=${o} seat=${n} /><${vn} table=${t} seat=${n} />
      <span class="actions">
        <${Gs} ...${{client:e,table:t,seat:n}} />
        ${c?Pt("menu.remove",r):ct(i?"seating.leave":"menu.remove",r)}
      </span>
      ${a&&l`<small class="quiet before">${d("seating.before",{name:a})}</small>`}
    </li>
  `}function Kh({levels:e,onAdd:t}){let[n,o]=g("normal");return l`
    <div class="with-button">
      <label class="field">
        ${d("new.level")}
        <select
          value=${n}
          onChange=${s=>o(s.currentTarget.value)}
        >
          ${e.map(s=>l`<option value=${s}>${U("level",s)}</option>`)}
        </select>
      </label>
      <button onClick=${()=>t({level:n})}>${d("seating.add_bot")}</button>
    </div>
  `}function Ou({options:e,seats:t,rated:n=[]},{offers:o}){let{board:s,rules:r,clock:i,hints:a,starter:c,...f}=e,u=Object.entries(f).filter(([m,h])=>o.some(p=>p.name===m&&!Hs(p.values[0],h)));return[Qn("board",s),r===1&&Qn("rules",r),i&&d("seating.clock.short",{minutes:Tu(i)}),a&&d("new.hints"),n.length>1&&t.some(({player:m})=>m)&&d("seating.rated"),c==="vote"&&Qn("starter",c),...u.map(([m,h])=>Qn(m,h))].filter(Boolean).join(" · ")}var Tu=({seconds:e})=>Math.round(e/6)/10;function Yh({rules:e,board:t="",floes:n,quick_start:o,starter:s,clock:r,fair_start:i,hints:a}){var c;return[d("seating.board",{board:U("board.name",t)}),d(`seating.rules.${e}`),d(`seating.floes.${n}`),d(`seating.quick.${o}`),s!=="chosen"&&d(`seating.${s}`),r&&d("seating.clock",{minutes:Tu(r),increment:(c=r.increment)!=null?c:0}),i&&d("seating.fair_start"),a&&d("seating.hints")].filter(Boolean)}function Lu(e){let{client:t,table:n,server:o}=e,{view:s,role:r}=n,[i,a]=g(null),[c,f]=Es(n),u=()=>a(null),m=r.owner&&s.seats.some(({kind:p})=>p==="empty"),h=s.options.starter==="vote"&&r.seats.length>0&&Du(s);return l`
    <section class=${H({seating:!0,inviting:m})}>
      <h2>
        ${s.maker?d("seating.whose",{name:s.maker}):d("seating.heading",{code:s.code})}
      </h2>
      <${Xh} ...${e} />
      <${Vh} ...${e} />
      ${m&&l`<${Au} client=${t} />`}
      <${Ws} ...${e} />
      ${h?l`<${Jh} ...${e} />`:s.origin?l`<${tA} ...${e} />`:l`<${vu} />`}
      <footer>
        <div class="terms">
          <p class="quiet">${Ou(s,o)}</p>
          <button
            class="plain square to-chat"
            aria-label=${c?d("chat.unread",{count:c}):d("chat.title")}
            onClick=${()=>a("chat")}
          >
            <${F} name="chat" />${c>0&&l`<span class="badge">${c}</span>`}
          </button>
          <button onClick=${()=>a("more")}>${d("lobby.rest")}</button>
        </div>
        <${Zh} ...${e} />
      </footer>
      ${i==="more"&&l`<${st} title=${d("seating.heading",{code:s.code})} onClose=${u}><${Bu} ...${e} /><//>`}
      ${i==="chat"&&l`<${st} title=${d("chat.title")} onClose=${u}
          ><div class="panel"><${Cs} ...${{client:t,table:n,onSeen:f}} /></div
        ><//>`}
    </section>
  `}function Du({seats:e,gathers:t}){let n=e.filter(({kind:o})=>o!=="empty").length;return t?n>1:n===e.length}function Xh({table:{view:e},server:t}){let n=re(t,"./");if(gi(n))return l`<div class="way-in"><${yi} /></div>`;let o=n.replace(/^http:\/\/|\/$/g,"");return l`
    <div class="way-in">
      <div class="frame"><${xi} link=${re(t,et(e.code))} /></div>
      <p><span class="quiet">${d("seating.scan")}</span> <b>${o}</b></p>
      <${hu} server=${t} />
    </div>
  `}function Vh({client:e,table:t}){let{view:n}=t,o=Ps(e),s=i=>n.origin&&C(n.origin.seats[i]),r=n.seats.findIndex(({kind:i})=>i==="empty");return l`
    <ul class="company" aria-label=${d("new.seats")}>
      ${n.seats.map(({kind:i,level:a},c)=>{let f=c===r&&e.may("add_bot",c),u=a&&e.may("vacate",c),m=l`<svg viewBox="-36 -52 72 70" aria-hidden="true">
          <${vi} name=${i!=="empty"&&Ae(n,c)} />
          ${f&&l`<path class="plus" d="M-10-29h20M0-39v20" />`}
        </svg>`;return l`
          <li key=${`${c} ${i}`} class=${i}>
            ${f?l`<button class="plain" onClick=${()=>f({level:o.level})}>
                    ${m}${d("seating.add_bot")}
                  </button>`:l`${m}${i==="empty"?l`<span class="unseen">${d("seating.empty")}</span>`:l`<${vn} table=${t} seat=${c} />`}`}
            ${i==="empty"&&s(c)&&l`<small class="quiet">${d("seating.before",{name:s(c)})}</small>`}
            ${u&&l`<${at} glyph="close" label=${d("seating.dismiss",{name:C(n.seats[c])})} onClick=${()=>u()} />`}
          </li>
        `})}
    </ul>
  `}function Zh({client:e,table:{view:t,role:n},watching:o}){let{seats:s,options:r,origin:i,maker:a}=t,[c,f]=g(0),u=e.may("join",s.findIndex(({kind:A})=>A==="empty"));if(u&&!o&&n.seats.length===0){let A=async(y="")=>{let w=await zt(e,y);w&&u({...w,seat:void 0})},{me:$}=e.identity;return $?l`<div class="with-button">
          <${zs} client=${e} />
          <button
            class="primary"
            aria-label=${d("seating.sit_as",{name:$.name})}
            onClick=${()=>A()}
          >
            ${d("seating.sit")}
          </button>
        </div>`:l`<${ee} primary name=${Lt()} action=${d("seating.sit")} onName=${A} />`}let m=e.may("start");if(!m){let A=a?d("seating.waiting.for",{name:a}):d("seating.waiting");return l`<p class="patience" role="status">
      ${Du(t)?A:d("seating.fill")}
    </p>`}let h=r.starter==="vote",p=s.flatMap((A,$)=>A.name?[[$,l`<bdi>${C(A)}</bdi>`]]:[]);return l`
    ${r.starter==="chosen"&&!i&&l`<${te} legend=${d("new.starter")} options=${p} value=${c} onPick=${f} />`}
    <button key="start" class=${h?"":"primary"} onClick=${()=>m({first:c})}>
      ${d(h?"vote.close":"seating.start")}
    </button>
  `}function Jh({client:e,table:{view:t,role:n}}){let{seats:o}=t,s=o.filter(({kind:a})=>a==="person"),r=s.filter(({vote:a})=>a!==void 0).length,i=a=>l`
    <fieldset class="ballot">
      <legend>${d("vote.ballot",{name:o[a].name})}</legend>
      <div class="actions">
        ${o.map((c,f)=>c.name&&!c.level&&l`<button
              aria-pressed=${o[a].vote===f}
              onClick=${()=>{var u;return(u=e.may("vote",a))==null?void 0:u({best:f})}}
            >
              <bdi>${C(c)}</bdi>
            </button>`)}
      </div>
    </fieldset>
  `;return l`
    <p class="roar">
      <${At} name="bear" /><span role="status"
        >${d(o.every(({name:a})=>a)?"vote.call":"vote.call.gathering",{count:r,total:s.length})}</span
      >
    </p>
    ${n.seats.map(i)}
  `}function tA({client:e,table:{board:t,view:n}}){let[o,s]=g(null);b(()=>{e.query({type:"look_back",table:n.code,step_count:n.step_count}).then(a=>a.type==="past"&&s(a.game))},[]);let{width:r,height:i}=_t(t);return l`<div
    class="board"
    role="img"
    aria-label=${d("seating.outset")}
    style=${{"--shape":r/i}}
  >
    ${o&&l`<${Ds} ...${{board:t,game:o}} colours=${n.colours} figures=${n.figures} latest=${[]} />`}
  </div>`}async function Nu(e,t,n){let o=btoa(String.fromCharCode(...new TextEncoder().encode(`:${n}`))),s=await fetch(e,{headers:{Authorization:`Basic ${o}`}}).catch(()=>null);if(!(s!=null&&s.ok))return!1;let r={href:URL.createObjectURL(await s.blob()),download:t};return Object.assign(document.createElement("a"),r).click(),!0}function Ru({href:e,name:t,label:n}){async function o(s){let r=B("password");!r||Ne()||(s.preventDefault(),await Nu(e,t,r)||open(e))}return l`<a class="button" download=${t} ...${{href:e,onClick:o}}>${n}</a>`}function zu({client:e}){let[t,n]=g(""),[o,s]=g(null),{me:r}=e.identity;if(t==="saved")return l`<p class="quiet" role="status">${d("account.pin_saved")}</p>`;if(!r||r.has_pin||r.banned||B(`no_pin.${r.number}`))return null;let i=()=>(W(`no_pin.${r.number}`,"1"),n("declined")),a=async c=>{let f=await e.query({type:"set_pin",token:r.token,pin:c});f.type==="refused"?s(f):n("saved")};return l`
    <div class="offer pin-offer">
      <span>${d("pin.offer",{name:r.name})}</span>
      <button onClick=${()=>n("asking")}>${d("pin.set")}</button>
      <button class="plain" onClick=${i}>${d("pin.decline")}</button>
    </div>
    ${t==="asking"&&l`<${st} title=${d("pin.set")} onClose=${()=>n("")}>
        <p>${d("account.why_pin")}</p>
        <${hn} focused label=${d("account.pin")} action=${d("common.save")} onPin=${a} />
        <p class="caution" role="status">${o&&ht(o)}</p>
      <//>`}
  `}var Pu={station:"step",drift:"ice",rotate:"ice",place:"ice",fish:"swim",divert:"bear",airlift:"airlift"},Ei=(e,t,{path:n=[]})=>n.some(o=>e.hexes[o].kind==="sea"&&!(t!=null&&t.floes[o]));function Uu(e,t,n){var f;let{kind:o="",to:s="",path:r,cost:i}=n;if(!r)return o in Pu?[Pu[o]]:[];let a=[i!=null&&i.rope?"rope":[],Ei(e,t,n)?"swim":[]].flat(),c=e.hexes[s].kind==="camp"?["camp"]:(f=t.items[s])!=null&&f.bear?["bear"]:[];return[...a.length>0?a:["step"],...c]}var qs={win:{kind:"stakes",weight:90},camp:{kind:"hope",weight:40}},[eA,nA]=[50,10];function Fu(e,{kind:t,seat:n,step_count:o,rival:s,count:r,goal:i}){let a=[`${t}.${i!=null?i:r}`,t].find(f=>U("moment",f)!==f);if(!a)return"";let c=f=>$n(e,{step:"",seat:f},o);return d(`moment.${a}`,{name:c(n),rival:c(s),count:r})}var oA=({seats:e},{goal:t,seat:n})=>t in qs?d(`stakes.${t}`,{name:C(e[n])}):"";function _n({view:e,story:{stakes:t}}){var o,s;return t&&t.seat===((s=(o=e.game)==null?void 0:o.decision)==null?void 0:s.seat)&&t.goal in qs?t:void 0}function Wu({steps:e,story:t},n){let o=({start:s,step_count:r,way:i})=>i&&s===n||s<n&&n<=r&&!e.slice(n,r).some(ge);return t.moments.filter(o).sort((s,r)=>r.weight-s.weight)[0]}var bn=(e,t)=>({...t,text:Fu(e,t)});function Kn(e,t=Date.now()){var u,m,h,p,A,$;let{view:n,story:o}=e,s=(u=rs(o,t))==null?void 0:u.moment;if(n.result){let[y]=gn(n),w=((m=n.places)==null?void 0:m.filter(M=>M===1).length)===1,[v]=Ms(n);return{text:v,kind:"result",seat:w?y:void 0,weight:(h=s==null?void 0:s.weight)!=null?h:0}}let r=_n(e),i=(r==null?void 0:r.goal)==="win"&&((p=s==null?void 0:s.weight)!=null?p:0)<qs.win.weight;if(s&&!i&&Fu(n,s))return bn(n,s);if(r)return{text:oA(n,r),seat:r.seat,...qs[r.goal]};let{seat:a=0,at:c}=($=(A=n.game)==null?void 0:A.decision)!=null?$:{},f=C(n.seats[a]);return c?{text:d("caption.threat",{name:f}),kind:"threat",seat:a,weight:eA}:{...sA(e,a),weight:nA*rA(e)}}var z_=(e,t)=>Kn(e,t).weight;function sA({board:e,view:t,story:{deed:n}},o){var f,u;let s=(n==null?void 0:n.kind)==="move"&&Ei(e,t.game,n)?"swim":n==null?void 0:n.kind,r=[s!=null?s:[],(f=n==null?void 0:n.item)!=null?f:[]].flat().join("."),i=U("caption",r)!==r,a=(u=i?n==null?void 0:n.seat:void 0)!=null?u:o;return{text:d(`caption.${i?r:"turn"}`,{name:C(t.seats[a])}),seat:a,kind:i?"play":"turn"}}function rA({board:e,view:t}){var o,s;let n=(s=(o=t.game)==null?void 0:o.explorers)!=null?s:[];return Math.max(0,...n.map(r=>r.filter(i=>e.hexes[i].kind==="camp").length))}function ju(e,{view:t,edition:n}){b(()=>{e.query({type:"tune_in",table:t.code})},[n])}function qe(e,t){var r;let[[,n],o]=[g({}),Date.now()],s=e.story.slots.flatMap(({from:i,until:a})=>[i,a]).find(i=>i>o);return b(()=>{if(s===void 0)return;let i=setTimeout(()=>n({}),s-Date.now()+1);return()=>clearTimeout(i)}),t!=null&&t.past?Wu(e,t.past.step_count):(r=rs(e.story,o))==null?void 0:r.moment}function Ci({table:e,rewind:t,bare:n}){let o=qe(e,t),s=t!=null&&t.past&&o?bn(e.view,o):Kn(e);return n&&["turn","threat"].includes(s.kind)?null:l`<${Oo} key=${s.text} view=${e.view} caption=${s} />`}function Oo({view:e,caption:{text:t,kind:n,seat:o},children:s}){let r=n==="result"&&o!==void 0?"cup":bl[n];return l`<span class="told" data-kind=${n}>
    ${r?l`<${yn} name=${r} />`:o!==void 0&&l`<${ot} of=${e} seat=${o} />`}
    <span class="wording"><bdi>${t}</bdi>${s}</span>
  </span>`}function Hu({table:{view:e,story:t},rewind:n}){let o=t.best.map(s=>{let r=bn(e,s),i=()=>(n.replay(s.start,s.step_count),scrollTo(0,0));return r.text&&l`<button onClick=${i}>
        <${Oo} ...${{view:e,caption:r}} /><${F} name="play" />
      </button>`});return o.length>0&&l`<div class="best-moments" role="group" aria-label=${d("ending.best")}>
      <h3>${d("ending.best")}</h3>
      ${o}
    </div>`}function Gu(e,{view:t,role:{seats:n}}){let[o,s]=g(null),r=t.result&&n.length===1?n[0]:void 0;return b(()=>{if(r===void 0)return;let i=!0,a={type:"review",table:t.code,seat:r};return(async()=>{for(let f of[{brief:!0},{early:!0},null]){let u=await e.query({...a,...f});if(!i)return;if(u.type!=="debrief")return s(m=>m&&{...m,pending:!1});s({debrief:u,pending:!!f})}})(),()=>{i=!1}},[r,t.code]),o&&r!==void 0?{client:e,view:t,seat:r,...o}:null}function qu({client:e,view:t,seat:n,debrief:{next_level:o="",stand_ins:s=[],board:r}}){let[i,a]=jt(),c={type:"create",...t.options,board:r,starter:"chosen",start_when_full:!0,seats:t.seats.length,name:t.seats[n].name},f=()=>a(()=>e.make(c,...s.map(()=>o)));return l`<button class="primary" disabled=${i||!e.connected} onClick=${f}>
    ${d("coach.next",{level:U("level",o)})}
  </button>`}function Qu({client:e,view:t,seat:n,debrief:o,pending:s}){var y;let{worst:r,missed:i,turns:a,luck:c,stand_ins:f=[]}=o,[u,m]=jt(),{name:h=""}=t.seats[n],p={table:t.code,step_count:(y=r==null?void 0:r.step_count)!=null?y:0},A=()=>m(()=>e.make({type:"branch",...p,name:h,seat:n},...f)),$=r?d("coach.worst",{...r,turn:r.own_turn}):a&&!i&&d("coach.faultless",{count:a});return l`
    <div class="debrief" aria-live="polite">
      ${i&&l`<div class="offer"><span>${d("coach.missed")}</span><a class="button" href=${lc(i)} onClick=${nt}>${d("coach.missed.find")}</a></div>`}
      ${$?l`<div class="offer"><span>${$}</span>${r&&l`<button disabled=${u||!e.connected} onClick=${A}>${d("coach.retry")}</button>`}</div>`:null}
      ${s&&l`<p class="quiet">${d("coach.thinking")}</p>`}
      ${c&&l`<p class="quiet">${iA(c)}</p>`}
    </div>
  `}function iA({draws:e,deal:t}){let n=o=>o<0?`−${-o}`:`+${o}`;return t===void 0?d("coach.luck",{draws:n(e)}):d("coach.luck.dealt",{draws:n(e),deal:n(t)})}var Ku=()=>import("./keepsakes.js?{edition}"),[aA,cA]=[Ot(Ku,"Awards"),Ot(Ku,"SavePicture")];function Yu({client:e,table:{view:t},watching:n}){let{rematch:o,event:s}=t,[r,i]=g(!1);b(()=>{r&&o&&de(et(o))},[r,o]);let a=async()=>i(await e.act({type:"rematch"})),c=(f,u,m="")=>l`<a class="button ${m}" href=${f} onClick=${nt}>${d(u)}</a>`;return[o?c(et(o,n),"ending.next","primary"):e.may("rematch")&&l`<button class="primary" onClick=${a}>${d("ending.rematch")}</button>`,s&&c(vt(s),"event.standings","primary"),c("./","ending.lobby")]}function Xu({client:e,table:t,review:n,rewind:o}){let{view:s}=t,r=!s.rematch&&(n==null?void 0:n.debrief.next_level);return l`
    <${qn} rows=${Os(s)} />
    <${aA} table=${t} />
    ${r&&l`<div class="actions climbing"><${qu} ...${n} /></div>`}
    <${Hu} ...${{table:t,rewind:o}} />
    ${n&&l`<${Qu} ...${n} />`}
    ${t.role.seats.length>0&&l`<${zu} client=${e} />`}
    <div class="actions">
      <${cA} table=${t} />
      <${To} code=${s.code} />
    </div>
  `}var To=({code:e})=>l`<${Ru}
    href="tables/${e}/record.json"
    name="iceflow-${e}.json"
    label=${d("table.record")}
  />`;function Ie({board:e,path:t,to:n,side:o,look:s}){if(!t)return null;let r=t.map(h=>R(e,h));!n&&o&&r.push(Et(r[r.length-1],bt(o),St*.8));let[i,a]=r,[c,f]=r.slice(-2),u=Et(f,Ii(c,f),-26),m=rt([Et(i,Ii(i,a),24),...r.slice(1,-1),u]);return l`
    <g class="course ${s}">
      <polyline class="casing" points=${m} />
      <polyline points=${m} />
      <path d="M0-10 10 8H-10z" transform="${Y(u)} rotate(${Ii(c,f)})" />
    </g>
  `}var Ii=(e,t)=>Math.atan2(t.x-e.x,e.y-t.y)*180/Math.PI;function ae({at:e="",to:t=e}){return t[0]===e[0]?"level":t[0]<e[0]?"onward":"back"}var Qs=e=>e.kind==="move"&&ae(e)==="onward";var lA=["station","drift","move","flee"],uA=["station","airlift","place","move","flee"],fA=["drift","rotate","recycle"];function Vu({decision:e,turn:t},n){let o=e==null?void 0:e.at,s=o!==void 0;return{origin:o,turned:0,fixed:s,walkers:n,final:s&&(e==null?void 0:e.seat)!==t}}function Ut(e,{origin:t,turned:n,half:o}){return Ti(e,o).filter(s=>s.to&&s.at===t&&(s.kind!=="place"||s.turned===n))}function Qe(e,t){let{origin:n,target:o}=t;if(o)return Ut(e,t).filter(i=>i.to===o);let s=Ti(e,t.half).filter(({at:i,kind:a})=>!uA.includes(a)&&(i===n||!n&&a==="take")),r=({step:i,kind:a,gain:c={}})=>a==="take"?`take ${Object.keys(c)}`:i;return s.filter((i,a)=>s.map(r).indexOf(r(i))===a)}function Zu(e,t){let n=Ut(e,t).map(o=>o.to);return new Set(n.length||t.origin?n:e.map(o=>o.at))}function Bi(e,t,n){let[o,...s]=Ut(e,t).filter(a=>a.to===n);if(!o)return{selection:dA(e,t,n)};let r=n===t.target;if(o.kind==="place"&&r)return{selection:Lo(t,1)};let i=lA.includes(o.kind)&&!o.exposed&&!t.final;return s.length===0&&!o.airlift&&(r||i)?{selection:t,play:o}:{selection:{...t,target:n,missed:void 0}}}function Ks(e,t,n){var a;let o=e.filter(({at:c})=>c===n),s=tf(e,t,n)&&Ti(o,"floe").length>0,i=o.some(c=>c.kind==="move"&&ae(c)!=="back")&&!((a=t.leading)!=null&&a.includes(n))?"explorer":"floe";return{...Ke(t),origin:n,half:s?i:void 0}}function Oi(e){let t=e.half==="floe"?"explorer":"floe";return{...Ke(e),origin:e.origin,half:t,switched:!0}}function Lo(e,t){return{...e,turned:(e.turned+t+6)%6,missed:void 0}}function Ke({origin:e,turned:t,fixed:n,walkers:o,final:s}){return{origin:n?e:void 0,turned:t,fixed:n,walkers:o,final:s}}function Ju({explorers:e,floes:t},n,o,s){var a;let r=e.map((c,f)=>(o+f)%e.length).filter(c=>e[c].includes(n));if(s&&s.seat===void 0)return;let i=r[r.indexOf((a=s==null?void 0:s.seat)!=null?a:-1)+1];return i!==void 0||n in t?{at:n,seat:i}:void 0}function dA(e,t,n){let{origin:o,half:s,fixed:r,missed:i}=t;if(n===o)return s&&!t.switched?Oi(t):Ke(t);let[a,c]=[n,s==="floe"?"":o].map(u=>tf(e,t,u));return!r&&(!c||a||n===i)&&(a||e.some(({at:u})=>u===n))?Ks(e,t,n):{...t,target:void 0,missed:n}}var tf=(e,{walkers:t=[]},n="")=>t.includes(n)||e.some(({at:o,kind:s})=>o===n&&s==="move"),Ti=(e,t)=>t?e.filter(({kind:n})=>fA.includes(n)===(t==="floe")):e;var[Do,ef,mA,nf]=[29,30,13,30],of=3;function sf({cost:e={},tolls:t,lacking:n,y:o=0}){let s=["rope","fish"].filter(h=>e[h]);if(s.length===0)return null;let r=s.flatMap(h=>Array(e[h]).fill(h)),i=r.length>of,[a,c]=i?[s,Do+ef]:[r,Do],f=a.length*c<of*Do?mA:0,u=f+a.length*c+8,m=4-u/2;return l`
    <g transform="translate(0 ${o}) scale(${f?1.2:1})">
      <g class=${H({price:!0,toll:t,lacking:n})}>
        <rect x=${-u/2} y=${-nf/2} width=${u} height=${nf} rx="11" />
        ${f>0&&l`<path d="M${m+2} 0h8" />`}
        ${a.map((h,p)=>{let A=m+f+p*c;return l`<use
              href="#${h}"
              x=${A+Do/2}
            />${i&&l`<text x=${A+Do+ef/2} y="8">×${e[h]}</text>`}`})}
      </g>
    </g>
  `}var Li=Ht(49),rf=["move","flee"];function af({board:e,game:t,choices:n,selection:o,preview:s,walking:r,barred:i}){var q,K,Q,E,D,j,N;let{origin:a,target:c,turned:f,fixed:u}=o,m=i?[]:Ut(n,o),h=i?[]:Qe(n,o),p=(q=t.decision)==null?void 0:q.drawn,A=a?[]:n.filter(Qs).map(S=>S.at),$=s!=null?s:c&&h.length===1?h[0]:void 0,y=$?[$]:h.filter(({path:S})=>S),w=(K=$==null?void 0:$.to)!=null?K:c,v=pA(m).filter(S=>S!==w),M=a&&(r||u||m.some(({kind:S})=>S==="move")),k=(S,J)=>l`<${ne} ...${{board:e,hex:S}}>${J}<//>`,T=(S,J=t.floes[S].turned)=>l`<${Nt} board=${e} id=${t.floes[S].id} degrees=${J*60} />`;function V({kind:S,at:J="",to:wt=""}){return S==="divert"?!Di(t,wt)&&l`<use class="ghost" href="#bear" y="-8" />`:S==="drift"&&J in t.floes&&l`<g class="ghost">${T(J)}</g>`}let G=l`<path
    class="peril"
    d=${mn("warning")}
    transform="translate(28 20) scale(1.5)"
  />`;return l`
    ${M&&l`<${hA} board=${e} lit=${i!=null?i:[a,...m.map(({to:S})=>S),...(Q=$==null?void 0:$.exposed)!=null?Q:[]]} />`}
    ${v.map(S=>k(S,l`<polygon class="half-veil" points=${Li} />`))}
    ${[...new Set(A)].map(S=>k(S,Ft("ready")))}
    ${m.map(S=>{let J=H({aim:!0,[ae(S)]:rf.includes(S.kind),faint:v.includes(S.to),picked:S.to===w,chase:S.kind==="divert"});return k(S.to,[V(S),Ft(J)])})}
    ${($==null?void 0:$.spin)&&k($.at,T((E=$.at)!=null?E:"",$.turned))}
    ${k((D=t.decision)==null?void 0:D.at,Ft("danger"))} ${!u&&k(a,Ft("selected"))}
    ${p&&!a&&k(c,l`<${Nt} board=${e} id=${p.id} degrees=${f*60} /><${Se} items=${p.items} />${Ft("selected")}`)}
    ${y.map(S=>l`<${Ie} board=${e} ...${S} look=${S.kind==="divert"?"chase":""} />`)}
    ${$&&l`<${Ni} board=${e} way=${$} />`}
    ${AA(m,$).map(S=>l`<g class=${H({receding:v.includes(S.to)})}><${Yn} ...${{board:e,game:t,way:S}} /></g>`)}
    ${($!=null&&$.airlift?[(j=$.to)!=null?j:$.at]:(N=$==null?void 0:$.exposed)!=null?N:[]).map(S=>k(S,G))}
  `}function pA(e){var s;let t=e.filter(({kind:r})=>rf.includes(r)),n=t.filter(r=>ae(r)==="back");if(n.length===t.length&&((s=n[0])==null?void 0:s.kind)==="flee")return[];let o=e.filter(({kind:r})=>r==="divert").map(({to:r})=>r);return[...new Set(n.map(({to:r})=>r))].filter(r=>!o.includes(r))}var Di=({explorers:e},t)=>e.some(n=>n.includes(t));function ne({board:e,hex:t,children:n}){return t?l`<g transform=${Y(R(e,t))}>${n}</g>`:null}var Ft=e=>l`<polygon class="ring-casing" points=${Li} /><polygon
      class="ring ${e}"
      points=${Li}
    />`;function hA({board:e,lit:t}){let{x:n,y:o,width:s,height:r}=_t(e),i=[...new Set(t)].map((a="")=>`M${Ht(50,R(e,a))}z`);return l`<path class="veil" d="M${n} ${o}h${s}v${r}h${-s}z${i.join("")}" />`}function Yn({board:e,game:t,way:{to:n="",cost:o,tolls:s},lacking:r}){var m;let{bear:i=0,...a}=(m=t.items[n])!=null?m:{},c=Object.keys(a).length>0,f=i?25+4*i:c?Di(t,n)?-28:-16:Di(t,n)?24:0,u=(o==null?void 0:o.rope)||(o==null?void 0:o.fish);return l`<${ne} board=${e} hex=${n}>
    <${sf} ...${{cost:o,tolls:s,lacking:r,y:f}} />
    ${!!(u&&i&&c)&&l`<g transform="translate(0 -37)"><${Se} items=${a} alone /></g>`}
  <//>`}function Ni({board:e,way:{ropes_left:t={},tolls:n={}}}){let o=(s,r,i,a)=>l`<${ne} ...${{board:e,hex:s}}
      ><g class=${r} transform="translate(${i})"
        ><circle r="15" /><${Se} items=${a} alone /></g
    ><//>`;return[...Object.entries(t).map(([s,r])=>o(s,"left-behind","-25 22",{rope:r})),...Object.entries(n).map(([s,r])=>o(s,"left-behind toll","27 22",{fish:r}))]}function AA(e,t){let n=({cost:r})=>{var i,a;return((i=r==null?void 0:r.rope)!=null?i:0)+((a=r==null?void 0:r.fish)!=null?a:0)},o=e.filter(({kind:r})=>r!=="divert").sort((r,i)=>n(i)-n(r));return[...new Map([...o,...t!=null&&t.to?[t]:[]].map(r=>[r.to,r])).values()].filter(n)}function cf({board:e,game:t,line:n,look:o="advised"}){let s=(f,u)=>l`<${ne} ...${{board:e,hex:f}}>${u}<//>`,r=n.filter(({kind:f})=>f!=="end");function i({kind:f,at:u="",to:m,spin:h,turned:p}){let A=t.floes[u];if(!A||!["drift","rotate"].includes(f))return null;let $=l`<${Nt}
      board=${e}
      id=${A.id}
      degrees=${(p!=null?p:A.turned)*60}
    />`;return f==="drift"?s(m,l`<g class="ghost">${$}</g>`):s(u,l`<g class="turned ${o}" transform="translate(56 0)"
        ><circle r="31" /><g transform="scale(0.55)">${$}</g
        ><path class="spin" d=${mn(h==="cw"?"cw":"ccw")} transform="scale(1.1)"
      /></g>`)}function a(f){let{at:u,to:m,path:h,gain:p}=f;return h?l`<${Ie} board=${e} ...${f} look=${o} />`:s(m!=null?m:u,[!p&&Ft(o),p&&l`<g class="gained ${o}" transform="translate(-27 24)"
          ><circle r="16" /><${Se} items=${p} alone
        /></g>`])}function c({at:f,to:u,gain:m},h){let p=r.slice(0,h).filter(y=>!y.gain&&y.at===f).length,[A,$]=m?[-44,8]:[-34+24*p,-24-12*p];return s(f!=null?f:u,l`<g class="order ${o}" transform="translate(${A} ${$})"
        ><g><circle r="14" /><text y="7">${h+1}</text></g></g
      >`)}return l`
    <g class="plan">
      ${r.map(f=>f.kind==="drift"&&i(f))} ${r.map(a)}
      ${r.map(f=>f.kind==="rotate"&&i(f))}
      ${r.map(f=>l`<${Ni} board=${e} way=${f} />`)}
      ${r.map(f=>{var u;return Object.keys((u=f.cost)!=null?u:{}).length>0&&f.at&&l`<${Yn} ...${{board:e,game:t}} way=${{to:f.at,...f}} />`})}
      ${r.length>1&&r.map(c)}
    </g>
  `}function lf({board:e,colours:t,steps:n}){return n.map(({kind:o,seat:s=0,at:r,to:i,side:a,path:c})=>{let f=`trail colour-${t[s]}`,u=c!=null?c:r&&(i||a)?[r,i!=null?i:[]].flat():void 0;return u?l`<${Ie} ...${{board:e,to:i,side:a,look:f}} path=${u} />`:l`<${ne} board=${e} hex=${o==="take"?void 0:i!=null?i:r}
      >${Ft(f)}<//
    >`})}var uf={"video/mp4":"AAAAIGZ0eXBpc29tAAACAGlzb21pc28yYXZjMW1wNDEAAAXPbW9vdgAAAGxtdmhkAAAAAAAAAAAAAAAAAAAfQAABOIAAAQAAAQAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAApl0cmFrAAAAXHRraGQAAAADAAAAAAAAAAAAAAABAAAAAAABOIAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAABAAAAAABAAAAAQAAAAAAAkZWR0cwAAABxlbHN0AAAAAAAAAAEAATiAAAAAAAABAAAAAAIRbWRpYQAAACBtZGhkAAAAAAAAAAAAAAAAAABAAAACgABVxAAAAAAALWhkbHIAAAAAAAAAAHZpZGUAAAAAAAAAAAAAAABWaWRlb0hhbmRsZXIAAAABvG1pbmYAAAAUdm1oZAAAAAEAAAAAAAAAAAAAACRkaW5mAAAAHGRyZWYAAAAAAAAAAQAAAAx1cmwgAAAAAQAAAXxzdGJsAAAAuHN0c2QAAAAAAAAAAQAAAKhhdmMxAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAABAAEABIAAAASAAAAAAAAAABDExhdmMgbGlieDI2NAAAAAAAAAAAAAAAAAAAAAAAAAAAGP//AAAALmF2Y0MBQsAK/+EAFmdCwArZHsBEAAADAAQAAAMACDxImSABAAVoy4PLIAAAABBwYXNwAAAAAQAAAAEAAAAUYnRydAAAAAAAAABQAAAAAAAAABhzdHRzAAAAAAAAAAEAAAAKAABAAAAAABRzdHNzAAAAAAAAAAEAAAABAAAAHHN0c2MAAAAAAAAAAQAAAAEAAAABAAAAAQAAADxzdHN6AAAAAAAAAAAAAAAKAAAAEgAAAAoAAAAKAAAACQAAAAkAAAAJAAAACQAAAAkAAAAJAAAACQAAADhzdGNvAAAAAAAAAAoAAAYDAAAGNQAABl8AAAaJAAAGsgAABtsAAAcAAAAHKQAAB1IAAAd7AAAChXRyYWsAAABcdGtoZAAAAAMAAAAAAAAAAAAAAAIAAAAAAAE4gAAAAAAAAAAAAAAAAQEAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAACRlZHRzAAAAHGVsc3QAAAAAAAAAAQABOIAAAAQAAAEAAAAAAf1tZGlhAAAAIG1kaGQAAAAAAAAAAAAAAAAAAB9AAAE8gFXEAAAAAAAtaGRscgAAAAAAAAAAc291bgAAAAAAAAAAAAAAAFNvdW5kSGFuZGxlcgAAAAGobWluZgAAABBzbWhkAAAAAAAAAAAAAAAkZGluZgAAABxkcmVmAAAAAAAAAAEAAAAMdXJsIAAAAAEAAAFsc3RibAAAAH5zdHNkAAAAAAAAAAEAAABubXA0YQAAAAAAAAABAAAAAAAAAAAAAQAQAAAAAB9AAAAAAAA2ZXNkcwAAAAADgICAJQACAASAgIAXQBUAAAAAAAPoAAAA/AWAgIAFFYhW5QAGgICAAQIAAAAUYnRydAAAAAAAAAPoAAAA/AAAACBzdHRzAAAAAAAAAAIAAABPAAAEAAAAAAEAAACAAAAAQHN0c2MAAAAAAAAABAAAAAEAAAABAAAAAQAAAAIAAAAIAAAAAQAAAAcAAAAHAAAAAQAAAAgAAAAIAAAAAQAAABRzdHN6AAAAAAAAAAQAAABQAAAAPHN0Y28AAAAAAAAACwAABf8AAAYVAAAGPwAABmkAAAaSAAAGuwAABuQAAAcJAAAHMgAAB1sAAAeEAAAAGnNncGQBAAAAcm9sbAAAAAIAAAAB//8AAAAcc2JncAAAAAByb2xsAAAAAQAAAFAAAAABAAAAPXVkdGEAAAA1bWV0YQAAAAAAAAAhaGRscgAAAAAAAAAAbWRpcmFwcGwAAAAAAAAAAAAAAAAIaWxzdAAAAAhmcmVlAAABrW1kYXQBGCAHAAAADmWIhAX///8PRQABV5+AARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZo4C/qAARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAGQZpUAv6gARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZpgF/UBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmoAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGaoBf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmsAX9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHAAAABUGa4Bf1ARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcAAAAFQZsAFvUBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAHARggBwAAAAVBmyAV9QEYIAcBGCAHARggBwEYIAcBGCAHARggBwEYIAcBGCAH","video/webm":"GkXfo59ChoEBQveBAULygQRC84EIQoKEd2VibUKHgQRChYECGFOAZwEAAAAAAA5VEU2bdLpNu4tTq4QVSalmU6yBoU27i1OrhBZUrmtTrIHGTbuMU6uEElTDZ1OsggGUTbuMU6uEHFO7a1Osgg4/7AEAAAAAAABZAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAVSalmoCrXsYMPQkBNgIRMYXZmV0GETGF2ZkSJiEDDjAAAAAAAFlSua0DIrgEAAAAAAABO14EBc8WIAAAAAAAAAAGcgQAitZyDdW5kiIEAhoVWX1ZQOIOBASPjg4Q7msoA4JCwgRC6gRCagQJVsIRVuYEBVe6BAOwBAAAAAAAAAgAArgEAAAAAAABo14ECc8WIAAAAAAAAAAKcgQAitZyDdW5kiIEAhoZBX09QVVNWqoNjLqBWu4QExLQAg4ECI+ODhAcnDgDhkZ+BAbWIQL9AAAAAAABiZIEQVe6BAGOik09wdXNIZWFkAQE4AUAfAAAAAAASVMNnQKFzc81jwItjxYgAAAAAAAAAAWfImEWjh0VOQ09ERVJEh4tMYXZjIGxpYnZweGfIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDAwMDAwMDAwAHNzzmPAi2PFiAAAAAAAAAACZ8iZRaOHRU5DT0RFUkSHjExhdmMgbGlib3B1c2fIoUWjiERVUkFUSU9ORIeTMDA6MDA6MTAuMDA4MDAwMDAwAB9DtnVGFueBAKOhggAAgBoOAvmOyOHPlL6XHvqCbrACKyzDjNgL1wW2vRDSo6OBAACAEAIAnQEqEAAQAABHCIWFiJmEiAICAAwNYAD+/6tQgKOfggB5gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggDxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggFpgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggHhgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggJZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggLRgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggNJgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggPBgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQPoALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CBDmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBLGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBSmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBaGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBhmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBpGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CBwmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CB4GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBB9AAsQEABRCsABgAMD/0DAAAAP72uQCjn4IH+YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IIcYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4II6YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJYYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IJ2YAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKUYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IKyYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILQYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ILuYAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIELuACxAQAFEKwAGAAwP/QMAAAA/va5AKOfggwxgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggypgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg0hgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg2ZgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg4RgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg6JgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg8BgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgg95gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQ+gALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CD/GAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEGmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEOGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEVmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEdGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEkmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEsGAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CEzmAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBE4gAsQEABRCsABgAMD/0DAAAAP72uQAfQ7Z1ReLnghOxo5+CAACAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAHiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAPCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAWiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAeCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAliAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CAtCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA0iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CA8CAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBA78AsQEABRCsABgAMD/0DAAAAP72uQCjn4IEOIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IEsIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFKIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IFoIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGGIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IGkIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHCIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IHgIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjmIEHpwCRAQAFEBAUYADA/9AwAAD+/6tQgKOfggf4gBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgghwgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggjogBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfgglggBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggnYgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggpQgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggrIgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOfggtAgBkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0qOYgQuPALEBAAUQrAAYADA/9AwAAAD+9rkAo5+CC7iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDDCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDKiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDSCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDZiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDhCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDoiAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CDwCAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5+CD3iAGQIrLMOM2AvXBba9ENICKyzDjNgL1wW2vRDSo5iBD3cAsQEABRCsABgAMD/0DAAAAP72uQCjn4IP8IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQaIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IQ4IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IRWIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4IR0IAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISSIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKjn4ISwIAZAissw4zYC9cFtr0Q0gIrLMOM2AvXBba9ENKgq6GfghM4ABkCKyzDjNgL1wW2vRDSAissw4zYC9cFtr0Q0puBL3WihARhhWAcU7trkbuPs4EAt4r3gQHxggI78IEm"};var ff=["pointerup","touchend","click","keydown","visibilitychange"];function Ys(e){let t=()=>{document.hidden||e()};return ff.forEach(n=>document.addEventListener(n,t,!0)),()=>ff.forEach(n=>document.removeEventListener(n,t,!0))}var $A=6;function df(e){let t=Cn().awake!=="off"&&e;b(()=>{if(!t)return;let{hold:n,release:o}="wakeLock"in navigator?gA():yA(),s=()=>{n().catch(()=>{})};document.hidden||s();let r=Ys(s);return()=>(r(),o())},[t])}function gA(){let e,t=()=>{e==null?void 0:e.then(n=>n.release()).catch(()=>{})};return{release:t,hold:()=>(t(),e=navigator.wakeLock.request("screen"))}}function yA(){let e=document.createElement("video"),t=navigator.vendor.startsWith("Apple");Object.assign(e,{className:"awake",muted:!t,disableRemotePlayback:!0}),e.setAttribute("playsinline",""),e.setAttribute("aria-hidden","true");for(let[n,o]of Object.entries(uf)){let s=`data:${n};base64,${o}`;e.append(Object.assign(document.createElement("source"),{type:n,src:s}))}return e.ontimeupdate=()=>{document.hidden?e.pause():e.currentTime>$A&&(e.currentTime=0)},"audioSession"in navigator&&Object.assign(Object(navigator.audioSession),{type:"ambient"}),document.body.append(e),{hold:()=>e.play(),release:()=>(e.pause(),e.remove())}}function mf({panels:e,picked:t,onPick:n}){let o=t in e?t:Object.keys(e)[0];return l`
    <section class="panels">
      <div class="tabs">
        ${Object.entries(e).map(([s,{title:r,unread:i=0}])=>l`<button class="plain" aria-pressed=${s===o} onClick=${()=>n(s)}>
              ${r}${i>0&&l`<span class="badge">${i}</span>`}
            </button>`)}
      </div>
      ${Object.entries(e).map(([s,{content:r}])=>l`<div class="panel" hidden=${s!==o}>${r}</div>`)}
    </section>
  `}var wA=60;function pf({colour:e}){let t=Array.from({length:wA},(n,o)=>{let[s,r,i]=[1,2,3].map(c=>gt(`${o}`,c)),a={animationDelay:`${r*1.8}s`,animationDuration:`${2.4+i*1.8}s`};return l`<i style=${{left:`${s*100}%`,...a}} />`});return l`<div class="confetti colour-${e}" aria-hidden="true">${t}</div>`}var xA=["cheer","heart","gasp","laugh","bear"],vA=.618;function No({client:e,table:t}){return xA.map(n=>l`<button
        class="reaction"
        title=${d(`reaction.${n}`)}
        disabled=${!On(t,"say")||!e.connected}
        onClick=${()=>e.query({type:"react",table:t.view.code,kind:n})}
      >
        <${yn} name=${n} label=${d(`reaction.${n}`)} />
      </button>`)}function hf({table:{reactions:e,view:t},aside:n}){var s,r;let o=O((r=(s=e[e.length-1])==null?void 0:s.number)!=null?r:0).current;return l`<div class=${n?"floating aside":"floating"} aria-hidden="true">
    ${e.filter(({number:i})=>i>o).map(({kind:i,number:a,seat:c})=>l`<span
            key=${a}
            data-kind=${i}
            style=${{left:`${5+75*(a*vA%1)}%`}}
            >${c!==void 0&&l`<${ot} of=${t} seat=${c} />`}<${yn}
              name=${i}
          /></span>`)}
  </div>`}var oe=(e,t,n)=>e.map((o,s)=>{var r;return{...n,hertz:o,at:((r=n.at)!=null?r:0)+s*t}}),[Xs,Vs,Ro,kn,Af]=[523,659,784,1047,1175],$f={turn:oe([Ro,Af],.12,{wave:"sine",seconds:.5,volume:.15}),again:[0,.7].flatMap(e=>oe([Ro,kn,Af],.12,{wave:"sine",at:e,seconds:.45,volume:.18})),low:oe([kn,kn,kn,kn],.16,{wave:"square",seconds:.08,volume:.07}),step:oe([1500,1100,1400],.14,{wave:"noise",seconds:.09,volume:.5}),ice:[{wave:"noise",hertz:380,to:200,seconds:.35,volume:.5},{wave:"sine",hertz:190,to:120,at:.25,seconds:.14,volume:.15}],rope:[{wave:"noise",hertz:600,to:3e3,seconds:.22,volume:.45},{wave:"triangle",hertz:180,to:290,at:.2,seconds:.3,volume:.25}],swim:[{wave:"noise",hertz:2400,to:500,seconds:.45,volume:.5},...oe([320,420,360],.1,{wave:"sine",to:900,at:.15,seconds:.08,volume:.13})],bear:[...oe([125,141],0,{wave:"sawtooth",to:62,seconds:.9,volume:.14}),{wave:"noise",hertz:520,to:180,seconds:.8,volume:.7}],airlift:oe([200,230,260,290,320,340,320,290,260,230,200,180],.1,{wave:"noise",seconds:.09,volume:1.2}),camp:oe([Xs,Vs,Ro,kn],.09,{wave:"triangle",seconds:.5,volume:.16}),win:[...oe([Xs,Xs,Vs,Ro,Vs],.14,{wave:"triangle",seconds:.25,volume:.2}),...oe([Xs,Vs,Ro,kn],.02,{wave:"triangle",at:.75,seconds:1.6,volume:.13})],stakes:[0,.7].flatMap(e=>oe([150,125],.2,{wave:"triangle",to:60,at:e,seconds:.18,volume:.4})),missed:[{wave:"sine",hertz:330,to:440,seconds:.7,volume:.14}],block:oe([220,165],.1,{wave:"square",seconds:.16,volume:.07})},_A=.008;function gf(e,t){for(let{wave:n,hertz:o,to:s=o,at:r=0,seconds:i,volume:a}of t){let[c,f]=[e.currentTime+r,e.currentTime+r+i],[u,m]=n==="noise"?kA(e,i):bA(e,n),h=e.createGain();m.frequency.setValueAtTime(o,c),m.frequency.exponentialRampToValueAtTime(s,f),h.gain.setValueAtTime(0,c),h.gain.linearRampToValueAtTime(a,c+_A),h.gain.exponentialRampToValueAtTime(a/50,f),m.connect(h),h.connect(e.destination),u.start(c),u.stop(f)}}function bA(e,t){let n=Object.assign(e.createOscillator(),{type:t});return[n,n]}function kA(e,t){let n=e.createBuffer(1,e.sampleRate*t,e.sampleRate),o=n.getChannelData(0);for(let i=0;i<o.length;i++)o[i]=Math.random()*2-1;let s=Object.assign(e.createBufferSource(),{buffer:n}),r=Object.assign(e.createBiquadFilter(),{type:"bandpass"});return s.connect(r),[s,r]}var yf,MA=(yf=window.AudioContext)!=null?yf:Reflect.get(window,"webkitAudioContext"),Zs=new EventTarget,yt;function Ri(){yt&&String(yt.state)==="interrupted"&&(yt.close(),yt=void 0),yt||(yt=new MA,yt.onstatechange=()=>Zs.dispatchEvent(new Event("change")),Zs.dispatchEvent(new Event("change"))),yt.resume().catch(()=>{})}Ys(Ri);function wf(){let[e,t]=g((yt==null?void 0:yt.state)==="running");return b(()=>{let n=()=>t((yt==null?void 0:yt.state)==="running");return n(),Zs.addEventListener("change",n),()=>Zs.removeEventListener("change",n)},[]),Cn().sound!=="off"&&!e}function Be(e){(yt==null?void 0:yt.state)==="running"&&mt.sound!=="off"&&gf(yt,$f[e])}var SA=["missed","block"];function xf(e){var c;let{board:t,view:n,latest:o}=e,[s,r]=[qe(e),_n(e)],i=((c=n.result)==null?void 0:c.winner)!==void 0;Js(n.code,o,()=>{let f=o[o.length-1];f&&n.game&&!i&&Uu(t,n.game,f).forEach(Be)}),Js(n.code,i,()=>i&&Be("win")),Js(n.code,s,()=>s&&SA.includes(s.kind)&&Be(s.kind));let a=(r==null?void 0:r.goal)==="win"&&r.step_count;Js(n.code,a,()=>a&&Be("stakes"))}function Js(e,t,n){let o=O("");b(()=>{o.current===e&&n(),o.current=e},[e,t])}function vf(e){if(!e||U("award",e.kind)===e.kind)return;let{kind:t,count:n,most:o}=e;return{title:d(`award.${t}`),feat:d(`award.${t}.${o?"most":"feat"}`,{count:n})}}var zi=[45e3,12e4,24e4],_f=[3e4,1e4],bf=900;function zo({game:e,seats:t,clocks:n,result:o}){var c;let s=(c=e==null?void 0:e.decision)==null?void 0:c.seat;if(s===void 0||o||n!=null&&n.paused)return;let{kind:r,lent:i,out:a}=t[s];return r==="person"&&!i&&!a?s:void 0}function kf(e,t){let[{clocks:n},o]=[e,zo(e)];if(!n||o===void 0||n.running!==o)return[];let s=n.left[o]-Math.max(t-n.since,0),r=_f.map(i=>s-i).filter(i=>i>bf);return r.length<_f.length?[bf,...r]:r}var EA={turn:[120,80,120],again:[250,100,250,100,250],low:[60,60,60,60,60]},Mf=["pointerdown","keydown"];function Ui(e,{view:t,role:n}){let o=n.seats.find(r=>{var i,a;return r===((a=(i=t.game)==null?void 0:i.decision)==null?void 0:a.seat)});b(()=>{o!==void 0&&Pi("turn")},[o]);let s=o!==void 0&&o===zo(t);Sf(e,t,s,Pi),b(()=>{if(!s)return;let r=()=>Fi(zi,()=>Pi("again")),i=r(),a=()=>(i(),i=r());return Mf.forEach(c=>addEventListener(c,a,!0)),()=>{i(),Mf.forEach(c=>removeEventListener(c,a,!0))}},[s,t.revision])}function I2(e,t){let[n,[o,s]]=[zo(t),g(-1)];return Sf(e,t,!0,Be),b(()=>{if(n===void 0)return;let r=Fi(zi.slice(0,1),()=>(Be("again"),s(t.revision)));return()=>(r(),s(-1))},[n,t.revision]),o===t.revision?n:void 0}function Sf(e,t,n,o){var s;b(()=>Fi(n?kf(t,e.now()):[],()=>o("low")),[n,zo(t),(s=t.clocks)==null?void 0:s.running])}function Fi(e,t){let n=e.map(o=>setTimeout(t,o));return()=>n.forEach(clearTimeout)}function Pi(e){var t,n;Be(e),(t=navigator.userActivation)!=null&&t.hasBeenActive&&((n=navigator.vibrate)==null||n.call(navigator,EA[e]))}var Ef=12,CA=9,IA=38;function Hi({table:e,rewind:t}){var m,h,p;let{board:n,view:o,role:s,story:r}=e,[i,a]=[qe(e,t),t==null?void 0:t.past],c=(m=a==null?void 0:a.game)!=null?m:o.game;if(!c)return null;let f=a||s.seats.length>0?void 0:_n(e),u=a||(h=o.result)==null?void 0:h.winner;return l`<g class="stage">
    ${u!==void 0&&l`<${BA} board=${n} journeys=${r.journeys} colour=${o.colours[u]} />`}
    ${(f==null?void 0:f.goal)==="win"&&If(n,c,f.seat).map(A=>l`<g transform=${Y(A)}><circle class="beacon" r="44" /></g>`)}
    ${!i&&(f==null?void 0:f.step_count)===o.step_count&&l`<${Cf} board=${n} way=${(p=f.way)!=null?p:[]} />`}
    ${i&&l`<g
        key=${`${i.kind} ${i.step_count}`}
        class="moment colour-${o.colours[i.seat]}"
        data-kind=${i.kind}
        >${TA(n,c,i)}</g
      >`}
  </g>`}function BA({board:e,journeys:t,colour:n}){return t.map((o,s)=>{let r=(s-1)*CA,i=o.map(c=>R(e,c)).map(({x:c,y:f})=>({x:c+r/2,y:f+r})),a=rt(OA(i));return l`<g class="journey colour-${n}" style=${{"--order":s}}>
      ${["casing","halo","ink"].map(c=>l`<polyline class=${c} points=${a} pathLength="1" />`)}
      ${Gi(i[0],s+1)}
    </g>`})}function OA(e){let[t,n=t]=e.slice(-2),o=IA/(Math.hypot(n.x-t.x,n.y-t.y)||1),s={x:n.x+(t.x-n.x)*o,y:n.y+(t.y-n.y)*o};return[...e.slice(0,-1),s]}function TA(e,t,{kind:n,seat:o,rival:s=o,path:r=[],way:i=[]}){let a=r.map(m=>R(e,m)),[c,f]=[a[0],a[a.length-1]],u=m=>l`<polyline class="streak ${m}" points=${rt(a)} />`;switch(n){case"win":case"camp":return[u("gold"),Mn(f,"gold"),n==="win"&&tr(f,"cup")];case"bear":return[u("alarm"),Mn(f,"alarm"),Wi(c,f,"bear")];case"chase":case"chase_over":return[u("alarm"),Mn(f,"alarm"),a.map(({x:m,y:h},p)=>Gi({x:m-32,y:h-32},p+1))];case"flight":return[u("alarm"),Mn(f,"foam"),tr(c,"paw")];case"airlift":return[u("air"),Mn(c,"alarm"),Wi(c,f,"helicopter")];case"ride":return[u("foam"),Mn(f,"foam"),Wi(c,f,"wave")];case"block":return If(e,t,s).slice(0,1).map(m=>[Mn(m,"alarm"),tr(m,"barrier")]);case"lead":return t.explorers[o].map(m=>tr(R(e,m),"crown"));case"missed":return l`<${Cf} board=${e} way=${i} />`}}function Cf({board:e,way:t}){let n=t.map(({at:o,to:s})=>o!=null?o:s);return t.map(({at:o,to:s,path:r},i)=>{let a=(r!=null?r:[o!=null?o:[],s!=null?s:[]].flat()).map(h=>R(e,h));if(a.length===0)return null;let[c,[{x:f,y:u}]]=[rt(a),a],m=n.slice(0,i).filter(h=>h===n[i]).length;return l`<g class="way">
      <polyline class="casing" points=${c} /><polyline points=${c} />
      <circle r="36" transform=${Y(a[a.length-1])} />
      ${t.length>1&&Gi({x:f-30+34*m,y:u-30},i+1)}
    </g>`})}var If=(e,t,n)=>t.explorers[n].filter(o=>e.hexes[o].kind!=="camp").map(o=>R(e,o)).sort((o,s)=>o.x-s.x),Gi=(e,t)=>l`<g transform=${Y(e)}
    ><g class="numeral"><circle r="14" /><text y="6">${t}</text></g></g
  >`,Mn=(e,t)=>l`<g transform=${Y(e)}
    ><g class="burst ${t}">
      <circle r="44" />
      ${Array.from({length:Ef},(n,o)=>l`<path d="M0-54v-${o%2?10:20}" transform="rotate(${o*360/Ef})" />`)}
    </g></g
  >`,ji=({x:e,y:t})=>({x:e,y:t-44}),tr=(e,t)=>l`<g transform="${Y(ji(e))} scale(0.75)"
    ><g class="popping"><${Bs} name=${t} /></g
  ></g>`,Wi=(e,t,n)=>l`<g
    class="travelling"
    style=${{"--from":xe(ji(e)),transform:xe(ji(t))}}
    ><g transform="scale(${t.x>e.x?-.9:.9} 0.9)"><${Bs} name=${n} /></g
  ></g>`;var Bf=()=>wf()&&l`<${at} glyph="silence" label=${d("broadcast.sound")} onClick=${Ri} />`;function qi({client:e,table:t}){let[n,o]=g(!1),s=ze(t).length>0&&e.may("advise");return l`
    ${!t.view.result&&l`<${Bf} />`}
    ${On(t,"say")&&!s&&l`<${at} glyph="heart" label=${d("reaction.send")} onClick=${()=>o(!0)} />`}
    ${n&&l`<${LA} ...${{client:e,table:t}} close=${()=>o(!1)} />`}
  `}function LA({client:e,table:t,close:n}){let o=O(null);return b(()=>{var c;let s=document.activeElement,r=o.current;(c=r==null?void 0:r.querySelector("button"))==null||c.focus();let i=({target:f})=>(r==null?void 0:r.contains(f))||n(),a=["pointerdown","focusin"];return a.forEach(f=>addEventListener(f,i,!0)),()=>{a.forEach(f=>removeEventListener(f,i,!0)),r!=null&&r.contains(document.activeElement)&&(s==null||s.focus())}},[]),l`<div
    ref=${o}
    class="reaction-tray"
    role="group"
    aria-label=${d("reaction.send")}
    onKeyDown=${({key:s})=>s==="Escape"&&n()}
  >
    <${No} ...${{client:e,table:t}} />
    <${at} glyph="close" label=${d("common.close")} onClick=${n} />
  </div>`}function Of({client:e,table:t,rewind:n}){var y;let{view:o,role:s}=t;ju(e,t),xf(t);let r=qe(t,n),[i,a]=[s.seats.length>0,(y=o.result)==null?void 0:y.winner],c=r&&o.result&&!n.past,f=s.seats.length===1&&s.seats[0]===a;function u(){var v;if(c)return{...Kn(t),...f&&{text:d("ending.you_won")}};if(n.past)return r&&bn(o,r);let w=(v=_n(t))==null?void 0:v.goal;return r||w==="win"||w&&!i?Kn(t):void 0}let m=t.story.awards.map(vf),h=s.seats.length===1&&m[s.seats[0]],p=(w,v)=>{var M;return{...w,player:void 0,note:(M=m[gn(o)[v]])==null?void 0:M.title}},A=u(),$=c&&a!==void 0&&(f||s.seats.length!==1);return l`
    <div class="banner" aria-hidden="true">
      ${(A==null?void 0:A.text)&&A.kind!=="hope"&&l`<${Oo} key=${A.text} ...${{view:o,caption:A}} />`}
    </div>
    <p class="unseen commentary" aria-live="polite">${A==null?void 0:A.text}</p>
    <div class="over-the-page">
      <${hf} table=${t} aside=${i&&!o.result} />
      ${c&&gn(o).length>0&&l`<div class=${H({ceremony:!0,ours:f})} aria-hidden="true">
          <h2><bdi>${A==null?void 0:A.text}</bdi></h2>
          ${h&&l`<p class="own-award"><strong>${h.title}</strong> ${h.feat}</p>`}
          <${qn} rows=${Os(o).map(p)} />
        </div>`}
      ${$&&l`<${pf} colour=${o.colours[a]} />`}
    </div>
  `}var DA=["opens","prepares"];function Tf(e,{view:t,steps:n},o,s){var h,p,A;let[r,i]=g(null),a=((h=r==null?void 0:r.answer)==null?void 0:h.type)==="advice"?r.answer:void 0,c=o-((p=r==null?void 0:r.count)!=null?p:0),f=a&&c>0&&c<a.steps.length&&n.slice(o-c,o).every(({step:$},y)=>$===a.steps[y].step),u=r&&r.undos===t.undos&&(c===0||f);async function m(){let $={count:o,undos:t.undos};i($);let y=await e.query({type:"advise",table:t.code,step_count:o});i(w=>w===$?{...$,answer:y}:w)}return b(()=>{r&&!u&&i(null)},[r,u]),b(()=>{s&&m()},[s&&o]),{ask:m,asked:!!u,answer:u?r.answer:void 0,done:c,line:u&&((A=a==null?void 0:a.choices)==null?void 0:A.slice(c))||[]}}function er({table:{board:e,view:t},game:n,advice:{ask:o,asked:s,answer:r,done:i},label:a}){let c=O(null);b(()=>{var u;r&&((u=c.current)==null?void 0:u.scrollIntoView({block:"nearest"}))},[r]);function f(){if((r==null?void 0:r.type)==="refused")return ht(r);if((r==null?void 0:r.type)!=="advice")return d("study.thinking");let u=r.steps.slice(i).map(m=>{var h,p;return $l(e,m,(p=(h=n.decision)==null?void 0:h.drawn)==null?void 0:p.id)});return l`${d("study.advice",{steps:u.join(d("list.clause"))})}${" "}<strong
        >${NA(t,r.merits)}</strong
      >`}return s?l`<p ref=${c} class="advice" aria-live="polite">${f()}</p>`:l`<button onClick=${o}>${a}</button>`}function NA({seats:e},t=[]){let n=t.filter(({kind:o})=>U("merit",o)!==o).map(({kind:o,to:s,seat:r=0,items:i})=>d(`merit.${o}${DA.includes(o)&&!i?".free":""}`,{to:s,name:C(e[r]),items:qt(i!=null?i:{})}));return n.length?d("coach.why",{merits:n.join(d("coach.and"))}):d("coach.no_merit")}var nr=(e,t)=>Math.max(e.filter(n=>n.step_count<=t).length-1,0),Xn=(e,t)=>e.slice(0,t+1).filter(({seat:n})=>n!==void 0).length,or=(e,{percents:t=[]})=>ft(t.map((n,o)=>`${C(e.seats[o])} ${n}%`));var[Qi,Sn,Lf,Ki,Yi]=[300,84,30,9,14],RA=7;function Df({view:e,analysis:{standings:t,turning_points:n},count:o,onPick:s}){var A;let r=t.length-1,i=$=>$/(r||1)*Qi,a=$=>(1-$)*Sn,c=nr(t,o),f=i(1),u=(A=[1,2,5,10,20,50,100].find($=>r/$<=RA))!=null?A:100,m=t.flatMap(({seat:$},y)=>$!==void 0&&Xn(t,y)%u===0?y:[]);function h($){var k;let y=t.map(T=>T.step_count),[w,v]=[y.filter(T=>T<o).pop(),y.find(T=>T>o)],M={ArrowLeft:w,ArrowDown:w,ArrowRight:v,ArrowUp:v,Home:y[0],End:y[r]};$.key in M&&($.preventDefault(),s((k=M[$.key])!=null?k:o))}let p=$=>l`
    <g class="colour-${e.colours[$]}">
      <polyline
        points=${t.map(({chances:y},w)=>`${i(w)},${a(y[$])}`).join(" ")}
      />
      <use
        href="#${Ae(e,$)}"
        transform="translate(${i(c)} ${a(t[c].chances[$])+2}) scale(0.36)"
      />
    </g>
  `;return l`
    <svg
      class="chart"
      viewBox="${-Lf} ${-Ki} ${Qi+Lf+Ki} ${Sn+Ki+Yi}"
      role="slider"
      tabindex="0"
      aria-valuemin="0"
      aria-valuemax=${r}
      aria-valuenow=${c}
      aria-valuetext="${d("study.after",{turn:Xn(t,c)})}: ${or(e,t[c])}"
      onKeyDown=${h}
      aria-label=${d("study.chart")}
    >
      ${t.map(({step_count:$,seat:y},w)=>y!==void 0&&n.includes($)&&l`<rect class="turning" x=${i(w-1)} width=${f} height=${Sn} />`)}
      ${[0,.5,1].map($=>l`<path class="level" d="M0 ${a($)}H${Qi}" /><text x="-6" y=${a($)+3}>${$*100}%</text>`)}
      <text x="-6" y=${Sn+Yi-2}>${d("study.turn")}</text>
      ${m.map($=>l`<text class="tick" x=${i($)} y=${Sn+Yi-2}>${Xn(t,$)}</text>`)}
      <path class="now" d="M${i(c)} 0V${Sn}" />
      ${e.seats.map(($,y)=>p(y))}
      ${t.map(({step_count:$},y)=>l`<rect class="target" x=${i(y)-f/2} width=${f} height=${Sn} onClick=${()=>s($)} />`)}
    </svg>
    <ul class="legend">
      ${e.seats.map(($,y)=>{var w;return l`<li><${ot} of=${e} seat=${y} /><bdi>${C($)}</bdi>${(w=t[c].percents)==null?void 0:w[y]}%</li>`})}
    </ul>
  `}function Nf(e,{view:t}){var i,a;let[n,o]=g(null),s=!!e.may("analyse"),r=t.seats.filter(c=>c.out).length;return b(()=>{var c;!s||(c=t.game)!=null&&c.setup||e.query({type:"analyse",table:t.code}).then(f=>f.type==="analysis"&&o(f))},[s,(i=t.game)==null?void 0:i.turn,(a=t.game)==null?void 0:a.setup,t.status,r,e.state.server]),s&&(n!=null&&n.standings.length)?n:null}function Rf({view:e,analysis:{standings:t},count:n}){var r;let o=t[nr(t,n)];if(e.result&&n===e.step_count&&e.result.reason!=="unfinished")return l`<div class="chances" />`;let s=`${d("study.chances")}: ${or(e,o)}`;return l`
    <div class="chances" role="img" aria-label=${s} title=${d("study.chances")}>
      ${(r=o.percents)==null?void 0:r.map((i,a)=>l`<span class="colour-${e.colours[a]}" style=${{flexGrow:i}}
            ><span><${ot} of=${e} seat=${a} />${i}%</span></span
          >`)}
    </div>
  `}function Xi({standings:e,turning_points:t}){return t.map(n=>{var u;let o=e.findIndex(m=>m.step_count===n&&m.seat!==void 0),[s,{percents:r=[],seat:i=0,swung:a=i}]=[e[o-1],e[o]],[c,f]=[(u=s.percents)==null?void 0:u[a],r[a]];return{start:s.step_count,turn:Xn(e,o),seat:i,swung:a,from:c,to:f}})}function zf({view:e,analysis:t,count:n,onStep:o,onPick:s}){let r=Xi(t).map(({start:i,turn:a,seat:c,swung:f,from:u,to:m})=>{let[h,p]=[C(e.seats[c]),C(e.seats[f])],A={turn:a,player:h,name:p,before:`${u}%`,after:`${m}%`};return l`
      <li key=${i}>
        <button class="plain" onClick=${()=>s(i)}>
          <${ot}
            of=${e}
            seat=${c}
          />${d(c===f?"study.swing":"study.swing.other",A)}
        </button>
      </li>
    `});return l`
    <div class="lines analysis" role="group" aria-label=${d("study.title")}>
      <${Df} ...${{view:e,analysis:t,count:n}} onPick=${o} />
      ${r.length>0&&l`<h3>${d("study.turning_points")}</h3>
          <ol>
            ${r}
          </ol>`}
    </div>
  `}var zA=600;function Pf({table:{steps:e,view:t},seen:n,shown:o,onPick:s}){let r=Wt(()=>{let i=Math.max(e.length-zA,An(t,e));return e.slice(i).map((a,c)=>({played:a,count:i+c+1})).filter(({played:a})=>ge(a)).reverse().map(({played:a,count:c})=>{var u;let f=(u=a.seat)!=null?u:0;return l`
          <li
            key=${c}
            class=${H({news:c>n,ahead:c>o})}
            onClick=${s&&(()=>s(c))}
          >
            <${ot} of=${t} seat=${f} />
            <span><bdi>${$n(t,a,c)}</bdi> ${Gn(a)}</span>
          </li>
        `})},[e,n,o,t.seats,mt.language]);return l`<ol class="lines move-list" tabindex="0" aria-label=${d("table.moves.label")}>
    ${r} ${t.options.quick_start&&l`<li class="quiet">${d("step.quick_start")}</li>`}
  </ol>`}var PA=900,[UA,FA]=[1600,2600];function Uf(e,{view:t,steps:n}){let[o,s]=g(1/0),[r,i]=g(null),[a,c]=g(!1),[f,u]=g(null),m=o>=t.step_count,h=Math.min(o,t.step_count),p=w=>s(w<t.step_count?w:1/0);function A(w,v){let M=w;for(;M>0&&n[M-1]&&!ge(n[M-1]);)M+=v;return Math.max(M,0)}let $=()=>Math.max(A(h+1,1),An(t,n)),y=()=>A(A(h,-1)-1,-1);return b(()=>{if(m&&(o<1/0||r)&&(s(1/0),i(null),c(!1)),m)return;let w=!0;return e.query({type:"look_back",table:t.code,step_count:h}).then(v=>w&&v.type==="past"&&i(v)),()=>{w=!1}},[m||h,t.undos]),b(()=>{if(!a||m||(r==null?void 0:r.step_count)!==h)return;let w=f&&$()>f.to,v=w?FA:h===(f==null?void 0:f.from)?UA:PA,M=setTimeout(()=>p(w?1/0:$()),v);return()=>clearTimeout(M)},[a,o,r]),{past:m?null:r,live:m,count:h,playing:a,later:$,earlier:y,go:(w,v=!1)=>(p(w),c(v),u(null)),replay:(w,v)=>(p(w),c(!0),u({from:w,to:v}))}}function Ff({rewind:{live:e,count:t,playing:n,later:o,earlier:s,go:r},total:i,from:a}){return l`
    <div class="rewind">
      <${at} glyph="back" label=${d("rewind.back")} onClick=${()=>r(s())} />
      <${at}
        glyph=${n?"pause":"play"}
        label=${d(n?"rewind.pause":"rewind.play")}
        onClick=${()=>r(e?a:t,!n)}
      />
      <input
        type="range"
        min="0"
        max=${i}
        value=${t}
        aria-label=${d("rewind.slider")}
        onInput=${Dt(c=>r(Number(c)))}
      />
      <${at}
        glyph="next"
        label=${d("rewind.next")}
        disabled=${e}
        onClick=${()=>r(o())}
      />
    </div>
  `}function sr({key:e,code:t}){return/^[a-z]$/i.test(e)?e.toLowerCase():e.length===1&&e>"ɏ"&&/^Key[A-Z]$/.test(t)?t[3].toLowerCase():e}function rr(e,t,n,o){let s=Vi(t.width/n,e.width/3,e.width),r=s*e.height/e.width,i=t.x+(t.width-s)*o.x;return Ji(e,{x:i,y:t.y+(t.height-r)*o.y,width:s,height:r})}function Wf(e,t,n){let[o,s]=[t.x-n.x*t.width,t.y-n.y*t.height];return Ji(e,{...t,x:o,y:s})}function Zi(e,t,{x:n,y:o}){return Ji(e,{...t,x:n-t.width/2,y:o-t.height/2})}function Ji(e,t){return{...t,x:Vi(t.x,e.x,e.x+e.width-t.width),y:Vi(t.y,e.y,e.y+e.height-t.height)}}var Vi=(e,t,n)=>Math.min(Math.max(e,t),n);var na=8,WA={x:.5,y:.5};function Hf(e){let[t,n]=g(e),o=O({points:new Map,dragged:!1}).current,s=t.width<e.width;function r(c){var p;let[f,u]=[o.points.get(c.pointerId),ta(c)],m=(p=[...o.points].find(([A])=>A!==c.pointerId))==null?void 0:p[1];if(!f||!(m||s)||!o.dragged&&!m&&ea(f,u)<na)return;o.dragged=!0,o.points.set(c.pointerId,u);let h=c.currentTarget.getBoundingClientRect();if(m){let A=ea(u,m)/Math.max(ea(f,m),1);n($=>rr(e,$,A,jf(h,m)))}else{let A={x:(u.x-f.x)/h.width,y:(u.y-f.y)/h.height};n($=>Wf(e,$,A))}}let i=c=>o.points.delete(c.pointerId);return{sight:t,close:s,handlers:{onPointerMove:r,onPointerUp:i,onPointerCancel:i,onPointerLeave:i,onPointerDown(c){o.points.size===0&&(o.dragged=!1),o.points.set(c.pointerId,ta(c))},onClickCapture(c){o.dragged&&c.detail&&c.stopPropagation()},onWheel(c){if(!c.ctrlKey&&!s)return;c.preventDefault();let f=jf(c.currentTarget.getBoundingClientRect(),ta(c));n(u=>rr(e,u,Math.exp(-c.deltaY/300),f))}},look:c=>n(f=>Zi(e,f,c)),showAll:()=>n(e),toggle:c=>n(s?e:Zi(e,rr(e,e,2,WA),c))}}var ta=e=>({x:e.clientX,y:e.clientY}),ea=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),jf=(e,{x:t,y:n})=>({x:(t-e.x)/e.width,y:(n-e.y)/e.height});var Gf=["keydown","contextmenu","blur"];function qf(e,t,n,{canLift:o,onLift:s,onPoint:r,onDrop:i}){let[a,c]=g(void 0),f=O(null),u=O(void 0),m=O(!1);function h({clientX:$,clientY:y,currentTarget:w}){let v=w.getBoundingClientRect(),M=t.width/v.width;return{x:t.x+($-v.x)*M,y:t.y+(y-v.y)*M}}function p(){var $;($=u.current)!=null&&$.over&&r(),u.current=void 0,c(void 0)}return dt(()=>{if(!a)return;let $=()=>(u.current=void 0,c(void 0)),y=w=>w instanceof KeyboardEvent&&w.key!=="Escape"||$();return Gf.forEach(w=>addEventListener(w,y)),()=>(Gf.forEach(w=>removeEventListener(w,y)),$())},[a,n]),{carried:a,piece:f,handlers:{onPointerDown($){p(),m.current=!1;let y=Lr(e,h($));$.isPrimary&&!$.button&&o(y)&&(u.current={down:$,from:y})},onPointerMove($){var V;if(!u.current)return;if(!$.buttons)return p();$.stopPropagation();let{down:y,from:w,over:v}=u.current,M=Math.hypot($.clientX-y.clientX,$.clientY-y.clientY);if(!v&&M<na)return;let k=h($),T=u.current.over=Lr(e,k);(V=f.current)==null||V.setAttribute("transform",Y(k)),v?T!==v&&r(T,!0):($.currentTarget.setPointerCapture($.pointerId),m.current=!0,c(w),s(w))},onPointerUp($){let[{from:y="",over:w=""}={},{x:v,y:M}]=[u.current,h($)],k=v>t.x&&v<t.x+t.width&&M>t.y&&M<t.y+t.height;p(),w&&w!==y&&k&&i(y,w)},onPointerCancel:p,onClickCapture($){m.current&&$.detail&&$.stopPropagation()}}}}function Qf({board:e,game:t,choices:n,picker:{selection:o,preview:s,walking:r,leads:i=[]}}){var c;if(!o.origin)return[...new Set(o.leading)].map(f=>{var p;let u=i.find(({at:A})=>A===f),{spin:m,side:h="N"}=(p=n.find(({step:A})=>A===(u==null?void 0:u.step)))!=null?p:{};return l`<${ne} ...${{board:e,hex:f}}
        >${Ft("lead")}<g class="sign" transform="translate(-30 -32) scale(1.15)"
          ><circle r="16" /><path
            d=${mn(m==="cw"||m==="ccw"?m:"arrow")}
            transform="rotate(${bt(h)})" /></g
      ><//>`});let a=(c=i.find(({at:f,step:u})=>s?u===s.step:f===o.origin))==null?void 0:c.move;return!a||r?null:l`
    <${ne} board=${e} hex=${a.to}>${Ft("opened")}<//>
    <${Ie} board=${e} ...${a} look="opened" />
    <${Yn} ...${{board:e,game:t,way:a}} />
  `}function Kf({board:e,game:t,hex:n,why:o}){var m;let{way:s,crossing:r,ropes:i,fish:a}=typeof o=="object"?o.args:jA,[c,f]=((m=r==null?void 0:r.split(" "))!=null?m:[n,n]).map(h=>R(e,h)),u=mn("close");return l`
    ${s&&l`<${Ie} board=${e} path=${s.split(" ")} to=${n} look="barred" />`}
    ${s&&l`<${Yn} ...${{board:e,game:t}} way=${{to:n,cost:{rope:i,fish:a}}} lacking />`}
    <g class="missed" transform=${Y({x:(c.x+f.x)/2,y:(c.y+f.y)/2})}>
      <circle r="14" /><path d=${u} transform="scale(0.8)" />
    </g>
  `}var jA={};var Yf={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},HA={n:1,p:-1};function Xf(e,t,n,o){var a;if(o in Yf){let[c,f]=Yf[o],u=String.fromCharCode(n.charCodeAt(0)+c)+(Number(n.slice(1))+f);return e.includes(u)?u:n}let s=HA[o];if(!s)return;let r=s>0?e:[...e].reverse(),i=r.indexOf(n)+1;return(a=[...r.slice(i),...r.slice(0,i)].find(c=>t.has(c)))!=null?a:n}var GA=Ht(50);function Vf({board:e,view:t,game:n,latest:o,choices:s,picker:r,camera:i,own:a,children:c}){let{selection:f,preview:u,look:m,why:h}=r,p=Object.keys(e.hexes),[A,$]=g(p[Math.floor(p.length/2)]),y=O(null),w=m?{choices:r.ways,selection:{origin:m.at,target:m.target,turned:0}}:{choices:s,selection:f},v=Zu(w.choices,w.selection),M=Ut(w.choices,w.selection),{carried:k,piece:T,handlers:V}=qf(e,i.sight,t.revision,r),[G,q]=qA(),K=i.sight.width/i.sight.height,Q=Math.floor(Math.min(q.width,q.height*K));function E(N){var J;if(N.ctrlKey||N.metaKey||N.altKey)return;let S=Xf(p,v,A,sr(N));if(S)((J=y.current)==null?void 0:J.querySelector(`[data-hex="${S}"]`)).focus(),i.look(R(e,S)),r.onPoint(S);else if(N.key==="Enter"||N.key===" ")r.onTap(A);else return;N.preventDefault()}let D=({pointerType:N,target:S})=>N==="mouse"&&!k&&r.onPoint(S.dataset.hex);function j(){var J,wt;let N=k&&(!r.walking||(u==null?void 0:u.kind)==="drift")&&n.floes[k];if(N)return l`<${Nt} board=${e} id=${N.id} degrees=${N.turned*60} />`;let S=`#${Ae(t,(wt=(J=n.decision)==null?void 0:J.seat)!=null?wt:0)}`;return k&&l`<use href=${S} transform="translate(0 -30) scale(1.7)" />`}return l`
    <div ref=${G} class="board-area" style=${{"--shape":K}}>
      <div
        class=${H({board:!0,looking:m})}
        style=${{width:`${Q}px`,height:`${Math.round(Q/K)}px`,"--legible":tu(i.sight,Q)}}
        data-own=${a}
        ...${i.handlers}
      >
        <${Ds}
          ...${{board:e,game:n,latest:o}}
          colours=${t.colours}
          deciding=${s.length>0}
          figures=${t.figures}
          sight=${i.sight}
        >
          <${af}
            ...${{board:e,game:n,preview:u,...w}}
            walking=${r.walking}
            barred=${r.barred}
          />
          ${f.missed&&l`<${Kf} ...${{board:e,game:n,why:h}} hex=${f.missed} />`}
          ${c}
          ${!m&&!f.missed&&l`<${Qf} ...${{board:e,game:n,choices:s,picker:r}} />`}
        <//>
        <svg
          ref=${y}
          viewBox=${Co(i.sight)}
          role="group"
          aria-label=${d("board.label")}
          ...${{onKeyDown:E,onPointerOver:D,...V}}
          onPointerLeave=${()=>r.onPoint()}
        >
          ${p.map(N=>l`
              <polygon
                key=${N}
                class=${H({hex:!0,marked:v.has(N)})}
                data-hex=${N}
                points=${GA}
                transform=${Y(R(e,N))}
                role="button"
                tabindex=${N===A?0:-1}
                aria-label=${pl(e,n,t.seats,N,M.filter(({to:S})=>S===N),!!m)}
                onFocus=${()=>$(N)}
                onClick=${S=>r.onTap(N,S)}
              />
            `)}
          <g ref=${T} class="carried">${j()}</g>
        </svg>
      </div>
    </div>
  `}function qA(){let e=O(null),[t,n]=g({width:0,height:0});return dt(()=>{let o=e.current,s=()=>n(o.getBoundingClientRect()),r=new ResizeObserver(s);return s(),r.observe(o),()=>r.disconnect()},[]),[e,t]}function Zf(e,t,n){let[o,s]=g(void 0),r=n&&`${n.at} ${n.seat}`;return b(()=>{var c;if(!n||!r)return s(void 0);let i=!0,a=n.seat===void 0?"drift":"move";return(c=e.look)==null||c.call(e,n.at,n.seat).then(f=>{i&&f.type==="sight"&&s({key:r,ways:f.ways.filter(({kind:u})=>u===a)})}),()=>{i=!1}},[r,r&&t]),(o==null?void 0:o.key)===r?o==null?void 0:o.ways:void 0}function Jf(e,t,n){let[o,s]=g({revision:-1,leads:[]}),r=o.revision===t;return b(()=>{var a;if(!n||r)return;let i=!0;return(a=e.scout)==null||a.call(e).then(c=>{i&&c.type==="leads"&&s({revision:t,leads:c.leads})}),()=>{i=!1}},[t,n]),n&&r?o.leads:void 0}function td({board:e,view:{revision:t},role:n},o,s,r){var Kt,ce,le,Yt,Xt;let i=s.length>0,a=(ce=i?(Kt=o.decision)==null?void 0:Kt.seat:n.seats[0])!=null?ce:0,c=i&&((le=o.decision)==null?void 0:le.kind)==="turn",f=c&&!o.explorer_done&&!r.guided?o.explorers[a].filter(I=>e.hexes[I].kind!=="camp"):[],u={revision:t,selection:Vu(o,f)},[m,h]=g({...u,revision:-1}),p=m.revision===t&&i?m:u,{origin:A,half:$}=p.selection,y=s.filter(({kind:I})=>I==="rotate").map(({at:I})=>I),w=y.length>0&&!s.some(Qs),v=y.includes(A)&&$!=="explorer",M=Jf(r,t,w||v),k=w?M==null?void 0:M.map(({at:I})=>I):void 0,T={...p.selection,leading:k},[V,G]=g(void 0),q=V&&QA(o,V)?V:void 0;dt(()=>G(void 0),[i]),dt(()=>{q||G(void 0)},[q]);let K=Zf(r,o,q),Q=K!=null?K:[],E=q&&{...q,target:(Yt=Q.find(({to:I})=>I===q.target))==null?void 0:Yt.to},D=I=>(G(void 0),h({...u,selection:I})),j=I=>I!==p.preview&&h({...p,preview:I});function N(I){r.pending||(h({...p,preview:void 0,sent:I}),r.play(I.step))}async function S(I,lt){let pt=await r.explain(I.origin,lt);h(xt=>xt.selection===I?{...xt,why:pt}:xt)}let J=(I,lt)=>r.look&&Ju(o,I,a,lt),wt=O(!1);function Oe(I,lt){if(wt.current&&lt&&fc(lt))return;if(wt.current=!1,I===(E==null?void 0:E.at))return D(T),G(J(I,E));let pt=I!==(E==null?void 0:E.target)&&Q.some(({to:ut})=>ut===I);if(E&&pt&&!f.includes(I))return G({...E,target:I});if(!i)return G(J(I));if(E&&!J(I))return D(T);let{play:xt,selection:Ct}=Bi(s,T,I);if(E&&(xt||Ct.target!==T.target))return G(void 0);if(wt.current=!!xt,xt)return N(xt);let Vt=c&&!A,se=Ct.missed&&(Vt||I===T.missed)&&J(I),ue=I===A&&!Ct.origin?J(I,{seat:a}):void 0,It=se||(ue==null?void 0:ue.seat)!==void 0&&ue,Te=It?Ke(Ct):Ct;D(Te),It&&G(It),Ct.missed&&(!It||Vt&&It.seat===void 0)&&S(Te,I)}return{selection:T,look:E,ways:Q,peering:!!(E&&!K),why:p.why,barred:typeof p.why=="object"?(Xt=p.why.args.way)==null?void 0:Xt.split(" "):void 0,preview:r.pending&&p.sent||p.preview,stuck:w,leads:M,walking:E?E.seat!==void 0:$!=="floe"&&(f.includes(A!=null?A:"")||Ut(s,T).some(({kind:I})=>I!=="drift")),onSelect:D,onPreview:j,onPlay:N,onTap:Oe,onCancel:()=>D(Ke(T)),onPoint(I,lt){let pt=lt?{...T,half:void 0}:T,xt=E||T.target?[]:Ut(s,pt);j(xt.find(({to:Ct,path:Vt})=>Vt&&Ct===I))},canLift:I=>f.includes(I)||s.some(({at:lt,to:pt})=>pt&&lt===I),onLift:I=>D(Ks(s,T,I)),onDrop(I,lt){let pt=Ks(s,T,I),{play:xt,selection:Ct}=Bi(s,{...pt,half:void 0},lt);if(xt)return N(xt);let Vt={...pt,half:pt.half&&"explorer"},se=Ct.target?{...Vt,target:lt}:{...Vt,missed:lt};D(se),se.missed&&S(se,lt)}}}var QA=(e,{at:t,seat:n})=>n===void 0?t in e.floes:e.explorers[n].includes(t);function ed({board:e,team:t,colour:n}){let o=Object.keys(e.hexes).filter(i=>e.hexes[i].kind==="camp"),s=[...new Set(t)].filter(i=>!o.includes(i));function r(i,a){let{x:c,y:f}=R(e,i);return l`<path
      class="pointer"
      d="M-16 0 0-15v8h16V7H0v8z"
      transform=${Y({x:c+a*St*.72,y:f})}
    />`}return l`<g class="goal colour-${n}">
    ${[...s,...o].map(i=>l`<${ne} ...${{board:e,hex:i}}>${Ft("own")}<//>`)}
    ${s.map(i=>r(i,-1))} ${o.map(i=>r(i,1))}
  </g>`}var nd={x:-33,y:-45,width:66,height:90,rx:8},od=()=>l`<g class="bag">
    <path
      d="M-24-18C-50 6-52 44-22 45h44C52 44 50 6 24-18l12-17q-10 6-18 1-9 6-18 1-9 5-18-1-8 5-18-1z"
    />
    <path class="fold" d="M-14-12q-9 10-11 22M15-12q8 9 10 19" />
    <path class="cord" d="M-25-18q25 8 50 0m0 0q13 4 12 19" />
    <use href="#floe" y="19" />
  </g>`,sd=()=>l`<g class="playing-card back">
    <rect ...${nd} />
    <path d="M0-20v40M-17-10l34 20M-17 10l34-20M-6-17l6 5 6-5M-6 17l6-5 6 5M-25-37h50v74h-50z" />
  </g>`,rd=({card:{items:e,island:t}})=>l`<g class="playing-card">
    <rect ...${nd} />
    ${t&&l`<path class="isle" d="M-26 38l9-13 10 3 9-9 13 9 5-2 6 12z" />`}
    <${Se} items=${e} alone=${!e.bear} />
  </g>`;function id({board:e,drawn:{id:t,card:n},turned:o}){let{items:s}=e.cards[n],r=d("action.in_hand",{floe:Mo(e,{id:t,turned:o}),items:qt(s)});return l`
    <svg key=${t} class="in-hand" viewBox="-50 -50 182 100" role="img" aria-label=${r}>
      <g class="pulled"><${Nt} board=${e} id=${t} degrees=${o*60} /></g>
      <${od} />
      <g transform="translate(93 0) rotate(5)">
        <${sd} />
        <${rd} card=${e.cards[n]} />
      </g>
    </svg>
  `}var KA=3;function ir({table:{view:e},game:t},n,o){let[s,r]=YA(t,n,o);return d(`button.${s}`,{names:ft(r.map(i=>C(e.seats[i])))})}function ad(e,t){let{kind:n,at:o,to:s,side:r,spin:i,cost:a={},gain:c={}}=e,[f,u]=[qt(a),qt(c)],m=i!=null?i:r&&!s?"off":void 0,h=d(m?`action.${n}.${m}`:`action.${n}`,{at:o,to:s});return ft([!h.toLowerCase().includes(t.toLowerCase())&&t,h,r&&!s&&d(`side.${r}`),f&&d("action.pays",{items:f}),u&&d("action.gets",{items:u})].flatMap(p=>p||[]))}function oa({explorers:e,decision:t},{kind:n,to:o=""}){let s=e.flatMap((i,a)=>i.includes(o)?a:[]),r=s.filter(i=>i!==(t==null?void 0:t.seat));return n!=="divert"?[]:r.length>0?r:s}function YA(e,t,n){var m,h;let{kind:o,at:s="",to:r,spin:i,cost:a={},gain:c={}}=t,f=(h=(m=e.decision)==null?void 0:m.seat)!=null?h:0,u=n.length>KA?".brief":"";switch(o){case"divert":{let p=oa(e,t);return p.length>0?[p[0]===f?"divert.self":"divert.at",p]:[`divert.${r?r in e.floes?"floe":"island":"off"}${u}`,[]]}case"drift":{let p=e.explorers[f].includes(s)?"ride":"drift",A=!u&&ae(t)==="onward";return[r?A?`${p}.west`:p:"drift.off",[]]}case"move":case"flee":{let p=n.filter($=>$.kind===o).length===1,A=a.rope&&a.fish?"both":a.rope?"rope":"fish";return[p?o:`${o}.${A}${u}`,[]]}case"rotate":return[`rotate.${i}${u}`,[]];case"take":return[`take.${Object.keys(c)[0]}`,[]];case"draw":return[`draw${u}`,[]];default:return[o,[]]}}var XA=["move","take","fish"],VA=3;function cd({table:e,game:t,choices:n,picker:o,onUndo:s,children:r}){var K,Q;let{board:i,view:a}=e,{selection:c,look:f,leads:u=[]}=o,m=(K=t.decision)==null?void 0:K.drawn,h=f||!m&&(c.target||c.origin&&!c.fixed),p=!t.explorer_done&&n.some(({kind:E})=>XA.includes(E)),A=Qe(n,c).sort((E,D)=>+(D.spin==="ccw")-+(E.spin==="ccw")),$=A.length>VA,y=(Q=u.find(({at:E})=>E===c.origin))==null?void 0:Q.step;function w(E){let{step:D,kind:j,airlift:N,path:S,spin:J}=E,[wt,Oe]=[`${a.revision} ${D}`,()=>o.onPlay(E)],Kt=ir({table:e,game:t},E,A),ce=l`<${ZA} ...${{table:e,game:t,choice:E,crowded:$}} /><span class="word"
        >${Kt}</span
      >`;if(j==="end"&&p)return l`<${Me}
        key=${wt}
        step=${D}
        label=${ce}
        question=${d("action.end.early")}
        onConfirm=${Oe}
      />`;let le=!N&&(c.target||D===y||j==="take"&&t.explorer_done||n.length===1),Yt=S||J,Xt=()=>Yt&&o.onPreview(E),I=()=>Yt&&o.onPreview(),lt=u.some(pt=>pt.step===D);return l`
      <button
        key=${wt}
        class=${H({primary:le,grave:N,leading:lt,chase:j==="divert"})}
        data-step=${D}
        aria-label=${ad(E,Kt)}
        title=${lt?d("button.leading"):void 0}
        onClick=${Oe}
        onPointerEnter=${Xt}
        onPointerLeave=${I}
        onFocus=${Xt}
        onBlur=${I}
      >
        ${ce}
      </button>
    `}let v=(E,D)=>l`<${at}
      class="square"
      glyph=${E}
      label=${d(`action.turn.${E}`)}
      onClick=${()=>o.onSelect(Lo(c,D))}
    />`,M=c.half==="floe"?"explorer":"floe",k=c.half&&!c.target&&l`<button
      key="half"
      class="other-half"
      data-half=${M}
      onClick=${()=>o.onSelect(Oi(c))}
    >
      ${M==="floe"?l`<${At} name="floe" />`:l`<${ot} of=${a} seat=${t.turn} />`}
      <span class="word">${d(`button.half.${M}`)}</span>
    </button>`,[T,V,G]=h?["close","action.cancel",o.onCancel]:["undo","action.undo",s],q=m&&l`<${id} ...${{board:i,drawn:m}} turned=${c.turned} />`;return n.length===0&&r?l`<div class="controls idle">${r}</div>`:!m&&!G&&n.length===0?null:l`
    <div class="controls">
      ${q}${m&&n.length>0&&[v("ccw",-1),v("cw",1)]}
      ${A.map(w)}${k}
      ${G?l`<button key=${V} class="plain way-back" onClick=${G}>
              <${F} name=${T} /><span class="word">${d(V)}</span>
            </button>`:!m&&l`<span class="way-back" />`}
    </div>
  `}function ZA({table:{board:e,view:t},game:n,choice:o,crowded:s}){let{kind:r,at:i="",side:a,spin:c,turned:f=0,cost:u={},gain:m={},airlift:h,exposed:p}=o,[A,$]=[u,m].map(k=>Object.keys(k).length>0),y=oa(n,o),w=()=>l`<svg class="icon" viewBox="-50 -50 100 100">
      <${Nt} board=${e} id=${n.floes[i].id} degrees=${f*60} />
    </svg>`,v=c!=null?c:a?"arrow":!A&&!$&&"done",M=A&&!(s&&($||r==="divert"));return l`
    <span class="face" aria-hidden="true">
      ${(h||p)&&l`<${F} name="warning" />`}
      ${r==="draw"?l`<${At} name="floe" />`:v&&l`<${F} name=${v} turned=${a?bt(a):0} />`}
      ${c&&w()}
      ${y.map(k=>l`<${ot} of=${t} seat=${k} />`)}
      ${M&&l`<span class="due">−<${ki} counts=${u} /></span>`}
      ${$&&l`<span>+<${ki} counts=${m} /></span>`}
    </span>
  `}var Vn=e=>document.querySelector(e),ld=()=>{var e;return(e=Vn('.hex[tabindex="0"]'))==null?void 0:e.focus()};function ud({selection:e,onSelect:t,onCancel:n},o){let s=O(!1),r=O(null);dt(()=>{var f;let i=document.activeElement===document.body&&!((f=r.current)!=null&&f.isConnected);s.current&&i&&ld();function a(u){var p;if(s.current=!0,u.target instanceof Element&&u.target.closest("input")||Vn("dialog")||u.ctrlKey||u.metaKey||u.altKey)return;let h={Escape:n,r:()=>Vn(".in-hand")&&t(Lo(e,u.shiftKey?-1:1)),u:o,e:()=>{var A;return(A=Vn('[data-step="end"]'))==null?void 0:A.click()},a:()=>{var A,$;return($=(A=Vn(".controls .primary, .extras .primary"))!=null?A:Vn(".controls button, .offer button, .extras button, .extras a"))==null?void 0:$.focus()},b:ld};(p=h[sr(u)])==null||p.call(h)}let c=[["focusin",()=>r.current=document.activeElement],["keydown",a],["pointerdown",()=>s.current=!1]];return c.forEach(([u,m])=>addEventListener(u,m,!0)),()=>c.forEach(([u,m])=>removeEventListener(u,m,!0))})}function fd({game:e,picker:{selection:t,walking:n,look:o}}){let s=!o&&t.origin&&(n?"explorer":"floe");return l`<ul class="halves">
    ${Object.entries({floe:e.floe_done,explorer:e.explorer_done}).map(([r,i])=>l`<li class=${H({done:i,"in-use":r===s&&!i})} data-half=${r}>
          <span class="tick-box">${i&&l`<${F} name="done" />`}</span>
          <span aria-hidden="true">${d(`half.${r}`)}</span>
          <span class="unseen">${d(`half.${r}.${i?"done":"open"}`)}</span>
        </li>`)}
  </ul>`}function dd(e){var a;let{game:t,choices:n,picker:o}=e,{selection:s}=o,r=(a=t.decision)==null?void 0:a.kind;if(s.target){if(r==="place")return d("advice.turn_floe");let c=Qe(n,s);return c.length===1?d("advice.confirm"):d(ye(c,"divert")?"advice.bear.either":"advice.prices")}return r==="bear"&&ye(n,"divert")!==ye(n,"flee")?d(ye(n,"flee")?"advice.bear.flee":"advice.bear.divert"):r!=="turn"?d(`advice.${r}`):(s.origin?o.walking?[JA(Ut(n,s))]:t$(e):e$(e)).map(c=>d(c)).join(" ")}function md(e){let{selection:t,preview:n}=e.picker,o=t.target?Qe(e.choices,t):[];if(o.length<2)return ii(n!=null?n:o[0]);let s=o.filter(({airlift:a,exposed:c})=>a||c);if(s.length===0)return ii(n);let r=s.find(({airlift:a})=>a),i=s.filter(({airlift:a})=>!!a==!!r).map(a=>d("warning.label",{label:ir(e,a,o)})).join(d("look.or"));return d(r?"warning.airlift.named":"warning.exposed.named",{labels:i})}var ye=(e,...t)=>e.some(({kind:n})=>t.includes(n));function JA(e){return e.length===0?"prompt.stranded":e.every(t=>ae(t)==="back")?"prompt.reach.back":"prompt.reach"}function t$({choices:e,picker:{selection:t,leads:n=[]}}){let o=Qe(e,t),s=ye(o,"drift","recycle");if(!ye(o,"rotate"))return[s?"prompt.drift":"prompt.take"];let r=n.find(({at:i})=>i===t.origin);return r?[r.move?"prompt.lead":"prompt.lead.ride"]:[s?"prompt.steer":"prompt.steer.blocked"]}function e$({game:e,choices:t,picker:{stuck:n,leads:o}}){let s=t.filter(({kind:i})=>i==="move");if(ye(t,"end"))return t.length===1?["advice.end"]:s.length===0?["advice.last"]:[s.some(a=>ae(a)==="onward")?"advice.explorer_left":"prompt.no_way_west"];let r=e.explorer_done&&ye(t,"take")?["prompt.take_first"]:[];return n&&(o!=null&&o.length)?[...r,e.explorer_done?"prompt.leads.later":"prompt.leads"]:n&&o&&!e.explorer_done?["prompt.leads.none"]:ye(t,"rotate","drift")?s.length>0?["advice.both.no_draw"]:[...r,ye(t,"draw","recycle")?"advice.floe_left":"advice.floe_left.no_draw"]:[...r,s.length?"prompt.draw.or":"prompt.draw"]}var n$=700;function pd({pending:e,words:t,headline:n,remark:o,tip:s,newcomer:r,compact:i,...a}){var Q,E,D,j,N;let{table:c,game:f,choices:u,picker:m}=a,{why:h,look:p}=m,{view:A,role:$}=c,y=(D=(Q=f.decision)==null?void 0:Q.seat)!=null?D:(E=A.result)==null?void 0:E.winner,[w,v]=t!=null?t:r$(a),M=t||(j=f.decision)!=null&&j.at?w:n!=null?n:w,k=(typeof h=="object"?ht(h):h)||md(a),T=o$(e),V=!i&&u.length>0&&((N=f.decision)==null?void 0:N.kind)==="turn",G=$.seats.map(S=>A.seats[S].out);function q(){if(T)return l`<span class="caution pending">${d("prompt.pending")}</span>`;if(k)return[t&&!p&&`${v} `,l`<span class="caution">${k}</span>`];if(p)return s$(a,p);if(!t&&!A.result&&G.length>0&&G.every(Boolean))return d(`prompt.out.${G[0]}`);if(r===void 0||o&&u.length>0)return o||v;let S=d(`colour.${A.colours[r]}`);return d(y===r?"prompt.goal":"prompt.goal.waiting",{colour:S})}let K=T?l`<${F} name="clock" />`:y===void 0?l`<${At} name="floe" />`:l`<${ot} of=${A} seat=${y} />`;return l`
    <div class=${H({prompt:!0,acting:V})}>
      ${K}${V&&l`<${fd} ...${{game:f,picker:m}} />`}
      <div role="status">
        <strong>${M}</strong>${" "}<span class="sequel">${q()}</span>
        ${s&&!k&&!T&&l`${" "}<span class="tip"><${F} name="bulb" />${d(`tip.${s}`)}</span>`}
      </div>
    </div>
  `}function o$(e){let[t,n]=g(!1);return b(()=>{if(!e)return n(!1);let o=setTimeout(()=>n(!0),n$);return()=>clearTimeout(o)},[e]),e&&t}function s$({table:{board:e,view:t,role:n},picker:{ways:o,peering:s}},{at:r,seat:i,target:a}){if(s)return"";let c=o.filter(({kind:p})=>p==="move"),f=c.filter(({to:p})=>p===a).map(({cost:p={}})=>qt(p));if(f.length>0){let p=f.join(d("look.or"));return d(p?"look.way":"look.way.free",{at:r,to:a,cost:p})}if(i===void 0){let p=o.filter(({side:A})=>A).map(({to:A})=>A!=null?A:d("look.off"));return p.length?d("look.floe",{at:r,to:p.join(d("look.or"))}):d("look.stuck",{at:r})}let m=n.seats.length===1&&n.seats[0]===i?d("look.yours"):d("look.theirs",{name:C(t.seats[i])});if(e.hexes[r].kind==="camp")return d("look.home",{who:m});let h=new Set(c.map(({to:p})=>p)).size;return h?d("look.reach",{who:m,count:h}):d("look.stranded",{who:m})}function r$(e){let{table:{view:t,role:n},game:o,choices:s}=e,{decision:r}=o;if(!r)return Ms(t);let i=C(t.seats[r.seat]);if(!n.seats.includes(r.seat)||t.seats[r.seat].out){let c=(o.turn+1)%t.seats.length,f=!o.setup&&n.seats.includes(c)&&!t.seats[c].out,u=d(`prompt.theirs.${r.kind}`,{name:i,at:r.at});return[f?`${u} ${d("prompt.next")}`:u,d("prompt.think")]}let a=r.at?"prompt.bear":"prompt.ours";return[d(n.seats.length>1?`${a}.named`:a,{name:i,at:r.at}),s.length?dd(e):""]}function hd(e,t){var p,A,$,y;let{table:n,choices:o,picker:s}=e,{origin:r,target:i,missed:a}=s.selection,f=[o.length>0&&n.view.revision,r,i,a,(p=s.look)==null?void 0:p.at,(A=s.look)==null?void 0:A.target].join(),u=O({});if(!t||i||a||s.why)return;if(u.current.moment!==f&&(u.current={}),u.current.tip)return u.current.tip;let m=(y=($=B("tips"))==null?void 0:$.split(" "))!=null?y:[],h=i$(e).find(w=>!m.includes(w));return h&&W("tips",[...m,h].join(" ")),u.current={moment:f,tip:h},h}function i$({table:{board:e,view:t},game:n,choices:o,picker:s}){var f,u,m,h;let{kind:r,drawn:i}=o.length>0&&n.decision||{},a=(u=(f=s.look)==null?void 0:f.at)!=null?u:r==="turn"&&s.selection.origin;if(a){let p=s.look?s.ways:Ut(o,s.selection);return((h=e.floes[(m=n.floes[a])==null?void 0:m.id])==null?void 0:h.length)>0||p.some(({cost:$})=>$==null?void 0:$.rope)?["jagged"]:[]}if(i)return Object.entries(e.cards[i.card].items).filter(([A,$])=>{var y;return $>((y=i.items[A])!=null?y:0)}).map(([A])=>`no_${A}`);if(r!=="turn")return[];let c=Object.values(n.items).some(({bear:p})=>p);return[...n.supply.fish?[]:["no_fish"],...c?[t.options.rules===1?"bear.free":"bear"]:[]]}var a$=({x:e,y:t,width:n,height:o})=>({x:e+n/2,y:t+o/2});function Ad({table:e,game:t,latest:n,choices:o,player:s,now:r,top:i,waiting:a=o.length>0,underWay:c=o.length>0,newcomer:f,advised:u,words:m,headline:h,remark:p,offers:A,guide:$,row:y,extras:w,marks:v,children:M}){var Ct,Vt,se,ue;let{board:k,view:T}=e,V=td(e,t,o,s),{selection:G,look:q}=V;b(()=>{var It;(u==null?void 0:u.kind)==="place"&&V.onSelect({...Ke(G),target:u.to,turned:(It=u.turned)!=null?It:0})},[u]);let K=Hf(Wt(()=>_t(k),[k])),{kind:Q,at:E}=(Ct=t.decision)!=null?Ct:{};b(()=>{Q==="bear"&&E?K.look(R(k,E)):Q!=="turn"&&o.length>0&&K.showAll()},[Q,E,o.length>0]);let D=(Vt=t.explorers[e.role.seats[0]])!=null?Vt:[],j=(se=q==null?void 0:q.at)!=null?se:G.origin,N=j!=null?j:D.find(It=>k.hexes[It].kind!=="camp"),S=l`<${at}
    glyph=${K.close?"shrink":"magnify"}
    label=${d(K.close?"board.shrink":"board.magnify")}
    onClick=${()=>K.toggle(N?R(k,N):a$(K.sight))}
  />`,J=o.length===1&&o[0].kind==="end"&&!s.undo,wt=O(-1);b(()=>{!J||s.pending||wt.current===T.revision||(wt.current=T.revision,V.onPlay(o[0]))},[J,s.pending,T.revision]),ud(V,s.undo);let Oe=((ue=t.decision)==null?void 0:ue.seat)===f&&(Q!=="turn"||t.floe_done||t.explorer_done),Kt=j||Oe||t.setup||u?void 0:f,ce=Kt!==void 0&&l`<${ed} board=${k} team=${t.explorers[Kt]} colour=${T.colours[Kt]} />`,le={table:e,game:t,choices:o,picker:V},Yt=!!(G.target||G.origin&&!G.fixed),Xt=p||!Yt&&($==null?void 0:$.invitation),I=!!q||!Xt&&(!$||Yt),lt=hd(le,!!s.look&&!ce&&!u&&I),{seats:pt}=e.role,xt=pt.length===1?pt[0]:pt.find(It=>{var Te;return It===((Te=t.decision)==null?void 0:Te.seat)});return l`
    <main class="match" data-revision=${T.revision} aria-busy=${s.pending}>
      <div class=${H({"one-screen":!0,"under-way":c,guided:$})}>
        ${i(S)}
        <${bu} ...${{table:e,game:t,now:r}} />
        <${Vf} ...${{board:k,view:T,game:t,latest:n,choices:o,picker:V,camera:K,own:xt}}>
          ${ce}${v({...G,origin:j})}
        <//>
        <section class=${H({decision:!0,ours:a})}>
          <${pd}
            ...${{...le,words:m,headline:h,tip:lt}}
            remark=${Xt}
            compact=${!!($!=null&&$.cards)&&!Yt}
            newcomer=${Kt}
            pending=${s.pending}
          />
          ${A}${!Yt&&($==null?void 0:$.cards)}
          <${cd} ...${le} onUndo=${s.undo}>${y}<//>
        </section>
      </div>
      <div class="extras">${w}</div>
      <${js} board=${k} game=${t} />
      ${M}
    </main>
  `}function $d({client:e,table:t,game:n,watching:o,rewind:s,advice:r}){let{view:i}=t,{past:a,count:c}=s,f=Gu(e,t),u=e.may("branch")&&l`<${c$} ...${{client:e,table:t,count:c}} />`;return a?l`<div class="actions">
      ${u}
      ${a.game.decision&&e.may("advise")&&l`<${er} label=${d("study.ask")} ...${{table:t,game:n,advice:r}} />`}
    </div>`:i.result&&[i.result.reason==="unfinished"&&l`<div class="actions">${u}</div>`,l`<${Xu} ...${{client:e,table:t,watching:o,review:f,rewind:s}} />`]}function c$({client:e,table:{view:t,role:n},count:o}){let[[s,r],[i,a]]=[g(!1),jt()];if(!s)return ct("study.branch",()=>r(!0));let c=f=>{let m=n.seats.includes(f)&&!e.identity.me&&t.seats[f].name||bs(Lt());a(()=>e.make({type:"branch",table:t.code,step_count:o,name:m,seat:f}))};return l`
    <span class="asking" role="group" aria-label=${d("study.branch.as")}>
      <span>${d("study.branch.as")}</span>
      ${t.seats.map((f,u)=>l`<button disabled=${i||!e.connected} onClick=${()=>c(u)}>
            <${ot} of=${t} seat=${u} /><bdi>${C(f)}</bdi>
          </button>`)}
      ${ct("action.cancel",()=>r(!1))}
    </span>
  `}function gd({client:e,table:t,game:n,watching:o,top:s}){var se,ue,It,Te;let{board:r,view:i,role:a,steps:c}=t,f=Uf(e,t),{past:u}=f,m=Nf(e,t),h=!!(m&&Xi(m).some(({start:ut})=>ut===(u==null?void 0:u.step_count))),p=Tf(e,t,(se=u==null?void 0:u.step_count)!=null?se:i.step_count,h&&!!e.may("advise")),[[A,$],[y,w]]=[g(""),Es(t)],[v,M]=g(!1),k=a.seats.find(ut=>{var fe;return ut===((fe=n.decision)==null?void 0:fe.seat)}),T=ci(c,k!=null?k:a.seats[0]);Ui(e,t),df(!i.result);let V={pending:e.state.pending,play:ut=>e.decide(i,ut),undo:!u&&a.seats.includes((ue=i.may_undo)!=null?ue:-1)?()=>e.decide(i):void 0,async explain(ut,fe){let Wo=await e.query({type:"explain",table:i.code,at:ut,to:fe});return Wo.type==="refused"?Wo:""},look:(ut,fe)=>e.query({type:"look",table:i.code,at:ut,seat:fe,step_count:u==null?void 0:u.step_count}),scout:()=>e.query({type:"scout",table:i.code})},G=(It=u==null?void 0:u.step_count)!=null?It:c.length,q=u?c.slice(Math.max(G-1,0),G):t.latest,K=q.filter(ge).slice(-3).map(ut=>`${$n(i,ut,G)} ${Gn(ut)}`);function Q({origin:ut,target:fe}){var fa;if(p.line.length>0)return l`<${cf} board=${r} game=${(fa=u==null?void 0:u.game)!=null?fa:n} line=${p.line} />`;let Wo=i.result?[]:c.slice(Math.max(T,An(i,c))),Gd=ut||fe?[]:u?q:Wo;return l`<${lf} board=${r} colours=${i.colours} steps=${Gd} />`}let E=i.result||T===c.length?0:T,D=a.seats.length>0&&!i.result,j=m&&!D&&l`<${Rf} ...${{view:i,analysis:m}} count=${f.count} />`,N=[(!D||!f.live)&&l`<${Ff} ...${{rewind:f,from:E}} total=${i.step_count} />`,u&&j,l`<${$d}
      ...${{client:e,table:t,watching:o,rewind:f,advice:p}}
      game=${(Te=u==null?void 0:u.game)!=null?Te:n}
    />`,!u&&j],S=u&&d("rewind.showing",{count:u.step_count,total:i.step_count}),J=ze(t).length>0,wt=!u&&J&&e.may("advise"),Oe=wt&&ze(t).length>1&&l`<${at} glyph="bulb" label=${d("study.hint")} onClick=${p.ask} />`;function Kt(){return u||i.result?null:D?k===void 0?hl(i,c,Math.max(T,ci(c))):wt&&p.asked&&l`<${er} ...${{table:t,game:n,advice:p}} />`:l`<${Ci} table=${t} bare /><span class="otherwise"
          >${d("prompt.watching")} ${d("prompt.think")}</span
        >`}function ce(){return u?l`<button class="primary" onClick=${()=>f.go(1/0)}>
        ${d(i.result?"rewind.end":"rewind.live")}
      </button>`:i.result?l`<${Yu} ...${{client:e,table:t,watching:o}} />`:!D&&l`<${No} ...${{client:e,table:t}} />`}let le=!i.result&&l`<${Ws} ...${{client:e,table:t,watching:o}} />`,Yt=u?{game:u.game,choices:[],table:{...t,view:u$(i,u.step_count)},words:J?[d("rewind.ours"),S]:[S,K.join(" ")]}:{game:n,choices:ze(t),advised:p.line[0],newcomer:D?l$(t,k):void 0},Xt=(ut,fe)=>(f.go(ut,fe),scrollTo(0,0)),I=l`<${Pf}
    ...${{table:t,seen:T}}
    shown=${f.count}
    onPick=${Xt}
  />`,lt=l`<button class="plain" onClick=${()=>Xt(E,!0)}>
    <${F} name="play" />${d("rewind.play")}
  </button>`,pt=l`<${Cs} ...${{client:e,table:t,onSeen:w}} />`,xt={moves:{title:d("table.moves"),content:[D&&lt,I]},chat:{title:d("chat.title"),content:!v&&pt,unread:y},...m&&{study:{title:d("study.title"),content:l`<${zf}
          ...${{view:i,analysis:m}}
          count=${f.count}
          onStep=${f.go}
          onPick=${Xt}
        />`}}},Ct=l`<${wl} unread=${y} onClick=${()=>M(!0)} />`,Vt=a.seats.length>0&&l`<${qi} ...${{client:e,table:t}} />`;return l`
    <${Ad}
      ...${{table:t,latest:q,player:V,extras:N,waiting:J,offers:le,...Yt}}
      marks=${ut=>[Q(ut),l`<${Hi} ...${{table:t,rewind:f}} />`]}
      remark=${Kt()}
      row=${ce()}
      underWay=${D&&!u}
      top=${ut=>s([Vt,Ct,Oe,ut])}
      now=${()=>e.now()}
    >
      <${mf} panels=${xt} picked=${A} onPick=${$} />
    <//>
    <${Of} ...${{client:e,table:t,rewind:f}} />
    ${v&&l`<${st} title=${d("chat.title")} onClose=${()=>M(!1)}><div class="panel">${pt}</div><//>`}
    <p class="unseen announcer" aria-live="polite">${u?"":K.join(" ")}</p>
  `}function l$({view:e,role:t,steps:n},o=t.seats[0]){let s=n.length===e.step_count&&!e.seats[o].out,r=n.some(i=>i.kind==="end"&&i.seat===o);return s&&!r?o:void 0}function u$(e,t){let n=e.seats.map(o=>{var s;return((s=o.out_at)!=null?s:e.step_count)<t?o:{...o,out:void 0}});return{...e,seats:n}}function yd(e,{name:t,has_pin:n}){let[o,s]=g(null),r=()=>s(null);async function i(a,c){n?s([a,c]):(await e.tell(a)).type!=="refused"&&c()}return[i,o&&l`<${f$} ...${{client:e,name:t,waiting:o,close:r}} />`]}function f$({client:e,name:t,waiting:[n,o],close:s}){let[r,i]=g(null);async function a(c){i(null);let f=await e.query({...n,current_pin:c});if(f.type==="refused")return i(f);s(),o()}return l`<${st} title=${d("account.confirm.title",{name:t})} onClose=${s}>
    <${hn}
      focused
      label=${d("account.current_pin")}
      action=${d("account.confirm")}
      onPin=${a}
    />
    <p class="caution" role="status">${r&&ht(r)}</p>
    <p class="quiet">${d("account.confirm.forgot")}</p>
  <//>`}function J4({client:e,own:t}){let{token:n,name:o,has_pin:s}=t,[r,i]=g(""),a=$e(e,{type:"list_devices",token:n},t),c=(a==null?void 0:a.type)==="devices"?a.devices:[],f=()=>i(""),[u,m]=yd(e,t),h=()=>e.identity.leave(t).then(()=>de("./")),p=()=>u({type:"erase",token:n},h),A=!s&&c.length<2;return l`
    <section class="card">
      <h2>${d("account.title",{name:o})}</h2>
      <div class="actions">
        ${ct("who.title",()=>i("who"))}${ct("account.rename",()=>i("rename"))}
      </div>
      <${m$} ...${{own:t,confirmed:u}} others=${c.length>1} />
      <h3>${d("account.devices")}</h3>
      <ul class="devices">
        ${c.map($=>l`<${p$} key=${$.device} ...${{client:e,own:t,device:$,confirmed:u}} />`)}
      </ul>
      <div class="actions">
        <${sa} ...${{client:e,token:n}} />
        <${h$} ...${{client:e,own:t}} />
        <${Me}
          label=${d("account.sign_out")}
          question=${d(A?"account.sign_out.stranded":"account.sign_out.sure",{name:o})}
          onConfirm=${h}
        />
        ${Pt("account.erase",p)}
      </div>
    </section>
    ${m}
    ${r==="rename"&&l`<${d$} ...${{client:e,own:t,close:f}} other=${()=>i("other")} />`}
    ${["who","other"].includes(r)&&l`<${_i} ...${{client:e,close:f}} newcomer=${r==="other"} onChosen=${()=>de("./")} />`}
  `}function d$({client:e,own:{token:t,name:n},close:o,other:s}){async function r(i){let{type:a}=await e.tell({type:"rename_player",token:t,name:i});a==="you"&&o()}return l`<${st} title=${d("account.rename")} onClose=${o}>
    <p>${d("account.rename.does",{name:n})}</p>
    <${ee}
      label=${d("account.new_name")}
      name=${n}
      action=${d("common.save")}
      onName=${r}
    />
    <button class="plain" onClick=${s}>${d("account.not_me",{name:n})}</button>
  <//>`}function m$({own:{token:e,has_pin:t},confirmed:n,others:o}){let[[s,r],[i,a]]=[g(!1),g(!0)],c=!!t&&o;function f(m){let h=!!m&&c&&i;r(!1),n({type:"set_pin",token:e,pin:m,sign_out_others:h},()=>r(!0))}let u=t?s?"account.pin_saved":"account.has_pin":"account.why_pin";return l`
    <${hn}
      label=${d(t?"account.new_pin":"account.pin")}
      action=${d("common.save")}
      onPin=${f}
    />
    ${c&&l`<label class="tick"><input type="checkbox" checked=${i} onChange=${()=>a(!i)} />${d("account.sign_out_others")}</label>`}
    <div class="actions">
      <span class="quiet" role="status">${d(u)}</span>
      ${t&&Pt("account.drop_pin",()=>f())}
    </div>
  `}function p$({client:e,own:{token:t},device:{device:n,label:o,seen:s,this:r},confirmed:i}){let a=o!=null?o:d("account.unknown_device"),c=s&&d("account.seen",{date:Bo(s)}),f=()=>i({type:"remove_device",token:t,device:n},()=>e.identity.refresh());return l`<li>
    <span><bdi>${a}</bdi> <small class="quiet">${r?d("account.this"):c}</small></span>
    ${!r&&l`<${Me} label=${d("account.remove")} question=${d("account.remove.sure",{name:a})} onConfirm=${f} />`}
  </li>`}function h$({client:e,own:{token:t}}){var s;let n=(s=e.state.server)==null?void 0:s.named_url;if(!n||location.href.startsWith(n))return null;async function o(){let r=await e.tell({type:"invite",token:t});r.type==="invitation"&&location.assign(`${n}#player=${r.invitation}`)}return l`<button onClick=${o}>
    ${d("account.lasting",{address:new URL(n).hostname})}
  </button>`}function sa({client:e,token:t,link:n="./"}){let[o,s]=g(""),{server:r}=e.state;async function i(){let a=await e.tell({type:"invite",token:t});a.type==="invitation"&&s(a.invitation)}return[ct(n==="./"?"account.add_device":"menu.move_seat",i),o&&r&&l`<${xn}
        label=${d("account.device_link")}
        link=${re(r,`${n}#player=${o}`)}
      />`]}var ra=(e,t)=>e&&(()=>(t(),e()));function wd(e){let{client:t,table:n,server:o,close:s}=e,{code:r,status:i,seats:a,clocks:c,rated:f,event:u,spectators:m,spectators_muted:h}=n.view,p=O(i);return b(()=>{i!==p.current&&s()},[i]),l`
    <ul class="seats">
      ${a.map(({kind:A},$)=>A!=="empty"&&l`<${A$} ...${e} seat=${$} />`)}
    </ul>
    ${n.view.game&&l`<${js} board=${n.board} game=${n.view.game} />`}
    <p class="quiet">
      ${Ss(n.view)}
      ${i==="playing"&&(f!=null&&f.length)&&!u?` ${d("menu.rated")}`:""}
    </p>
    <div class="actions">
      ${Pt("menu.draw",ra(t.may("offer_draw"),s))}
      ${ct(c!=null&&c.paused?"menu.resume":"menu.pause",t.may("pause"),{paused:!(c!=null&&c.paused)})}
      ${ct(h?"menu.unmute_spectators":"menu.mute_spectators",t.may("mute"),{muted:!h})}
      ${Pt("menu.close",ra(t.may("close"),s))}
    </div>
    <h3>${d("menu.share")}</h3>
    <p>
      <span class="code">${r}</span>
      ${m>0&&d("table.spectators",{count:m})}
    </p>
    <${xn} label=${d("seating.invite")} link=${re(o,et(r))} />
    <${wi} label=${d("menu.watch_link")} link=${re(o,et(r,!0))} />
    <div class="actions">
      <a class="button" href="${et(r)}&tv" onClick=${nt}
        ><${F} name="screen" />${d("tv.title")}</a
      >
      ${n.view.game&&l`<${To} code=${r} />`}
    </div>
  `}function A$({client:e,table:t,server:n,watching:o,close:s,seat:r}){let{view:i,role:a}=t,{muted:c}=i.seats[r],[f,u]=g(void 0),m=e.may("hand_over",r);async function h(){let w=Mt();await(m==null?void 0:m({new_token:w}))&&u(w)}let{players:p}=e.identity.state,A=p.find(({number:w})=>w===i.seats[r].player),$=p.some(({token:w})=>w===e.token),y=a.seats.includes(r)&&!i.result;return l`
    <li>
      <${ot} of=${i} seat=${r} /><${vn} table=${t} seat=${r} />
      <span class="actions">
        <${Gs} ...${{client:e,table:t,seat:r}} />
        ${y&&(A?l`<${sa} client=${e} token=${A.token} link=${et(i.code)} />`:!$&&ct("menu.move_seat",()=>u(e.token)))}
        ${Pt("menu.resign",ra(e.may("resign",r),s))}
        ${ct("menu.lend",e.may("lend",r))}
        ${!o&&l`<${bi} ...${{client:e,seat:r}} />`}
        ${ct(c?"menu.unmute":"menu.mute",e.may("mute",r),{muted:!c})}
        ${Pt("menu.hand_over",m&&h)}
        ${Pt("menu.remove",e.may("remove",r))}
      </span>
      ${f&&l`<${xn} label=${d("menu.seat_link")} link=${re(n,`${et(i.code)}#seat=${f}`)} />`}
    </li>
  `}function xd({client:e,state:t,code:n,watching:o}){let{server:s,noTable:r}=t,i=sl(e,n,o);Bn(d(i&&ze(i).length?"title.ours":"title.table",{code:n})),ll(i==null?void 0:i.view);let a={client:e,table:i,server:s,watching:o},c=h=>i&&l`<${wd} ...${a} close=${h} />`,f=h=>l`<${je} rules=${i==null?void 0:i.view.options.rules} ...${{menu:c,tools:h}}
      >${i!=null&&i.view.event?l`<${Dl} client=${e} table=${i.view} />`:l`<${ml} table=${i} />`}<//
    >`,u=r?ht(r):(i==null?void 0:i.view.result)&&d("result.closed"),m=()=>l`
    <main class=${H({anteroom:!0,wide:i&&!u})}>
      ${f()}
      ${i&&!u?l`<${Lu} ...${a} />`:l`
              <section class="card">
                <p>${u||d("link.connecting")}</p>
                ${(r==null?void 0:r.code)==="damaged"&&l`<${To} code=${n} />`}
                ${u&&l`<a class="button" href="./" onClick=${nt}>${d("ending.lobby")}</a>`}
              </section>
            `}
    </main>
  `;return l`
    ${i!=null&&i.view.game?l`<${gd} ...${a} top=${f} game=${i.view.game} />`:m()}
    <${xl} table=${i} />
  `}function ar({title:e,children:t}){return Bn(e),l`<main class="club">
    <${je}><h1>${e}</h1><//>${t}
  </main>`}var $$=[1,2,3,4,5],g$=[0,15,20,30,45],ia=6*3600,y$=3;function _d(e,t){let n=$e(e,{type:"list_events"},t),o=({entrants:s,idle_seconds:r})=>2*+(s>0)+ +(r<ia);return((n==null?void 0:n.type)==="events"?n.events:[]).filter(({status:s,idle_seconds:r})=>s==="open"||r<ia).sort((s,r)=>o(r)-o(s)||r.entrants-s.entrants)}async function bd(e,t,n){let o=await zt(e,n);return o?(e.events.tokens(t).token||Tt(t,Mt()),e.events.follow(),(await ul(e,t)("check_in",{name:o.name})).type==="accepted"):!1}function KE({client:e,state:{server:t,lobbyEdition:n}}){return l`<${ar} title=${d("lobby.events")}>
    <${vd} ...${{client:e,edition:n}} title=${d("event.current")} />
    <${vd} ...${{client:e,edition:n}} title=${d("event.past")} finished most=${y$} />
    ${t&&l`<${x$} ...${{client:e,server:t}} />`}
  <//>`}function vd({client:e,edition:t,title:n,finished:o=!1,tonight:s,most:r}){let[i,a]=g(void 0),[c,f]=g(!r),u=$e(e,{type:"list_events",finished:o,before:i},t);if((u==null?void 0:u.type)!=="events")return null;let m=u.events.filter(({status:A,idle_seconds:$})=>!s||A==="open"||$<ia).slice(0,c?void 0:r);if(m.length===0)return null;let h=()=>c?a(m[m.length-1].number):f(!0),p=c?u.more:!s&&u.events.length>m.length;return l`<section class="card tables">
    <h2>${n}</h2>
    <ul>
      ${m.map(A=>l`<${w$} key=${A.code} event=${A} />`)}
    </ul>
    ${p&&l`<button class="plain" onClick=${h}>${d("lobby.more")}</button>`}
  </section>`}function w$({event:{code:e,name:t,status:n,entrants:o,time:s}}){let r=n==="finished"?Bo(s):d(`event.${n}`);return l`<li>
    <a href=${vt(e)} onClick=${nt}>
      <span class="names"
        ><bdi><b>${t}</b></bdi
        ><span class="quiet">${r} · ${d("event.entrants",{count:o})}</span></span
      >
      <span class="verb">${d(n==="finished"?"event.standings":"event.enter")}</span>
    </a>
  </li>`}function x$({client:e,server:t}){let[[n,o],[s,r]]=[g(""),g(3)],[i,a]=g(0),[c,f]=g(""),[u,m]=jt(vt),h=Eu(e,t,{seats:4,without:"starter"});async function p(){let A=await zt(e,c);if(!A)return null;let $=A.player,y=$!=null?$:Mt(),w=await e.tell({type:"create_event",name:n.trim()||d("lobby.events"),round_seconds:i*60||void 0,token:y,rounds:s,seats:h.seats,options:h.chosen});return w.type!=="event_made"?null:($||Tt(w.event,y),w.event)}return l`
    <${Jt} class="card" onSend=${()=>m(p)}>
      <h2>${d("event.new")}</h2>
      <p class="quiet">${d("event.new.about")}</p>
      <div class="with-button">
        ${!e.identity.me&&l`<label class="field"
            >${d("name.label")}<input
              value=${c}
              onInput=${Dt(f)}
              required
              pattern=".*\\S.*"
              maxlength="24"
              autocomplete="nickname"
          /></label>`}
        <label class="field">
          ${d("event.new.name")}
          <input
            value=${n}
            onInput=${Dt(o)}
            placeholder=${d("lobby.events")}
            maxlength="60"
          />
        </label>
      </div>
      <${te}
        legend=${d("event.new.rounds")}
        options=${$$.map(A=>[A,A])}
        value=${s}
        onPick=${r}
      />
      ${h.askSeats(d("event.new.seats"))}
      <${te}
        legend=${d("event.new.minutes")}
        options=${g$.map(A=>[A,A||d("event.new.unlimited")])}
        value=${i}
        onPick=${a}
      />
      <details>
        <summary>${d("event.new.options")}</summary>
        <div class="stack">${h.questions}</div>
      </details>
      <button class="primary" disabled=${u||!e.connected}>
        ${d("event.new.create")}
      </button>
    <//>
  `}var kd=e=>Id(e,Cd(e));function Md(e,{level:t,rated:n}){let{board:o}=Cd(e);return Id(e,{seats:2,board:o,...{quick_start:!0,start_when_full:!0,hints:!n}},t)}async function Sd(e,t){var i,a;let n=await zt(e,aa(e));if(!n)return null;let o=(i=e.identity.me)==null?void 0:i.token,s=(a=o!=null?o:kt(t)[0])!=null?a:Mt();return o||Tt(t,s),(await e.tell({type:"join",table:t,token:s,...n})).type==="accepted"?et(t):null}async function Ed(e,t){return await bd(e,t,aa(e))?vt(t):null}var aa=e=>e.identity.me?"":Lt(),Cd=e=>{var t,n;return Si((n=(t=e.state.server)==null?void 0:t.offers)!=null?n:[],{})};async function Id(e,t,...n){let o=await zt(e,aa(e)),s=o&&await e.make({type:"create",...o,...t},...n);return s&&et(s)}var v$=5,_$=25;function Bd(e){let[t,n]=g(Ze);return["mine","open","playing","finished"].map(o=>l`<${b$} key=${o} ...${{...e,which:o,ours:t,onOurs:n}} />`)}function b$({client:e,which:t,edition:n,ours:o,onOurs:s}){let[r,i]=g(v$),[{tables:a,more:c},f]=g({tables:[],more:!1});b(()=>{let m=!0;return(t==="mine"?cr(e):k$(e,t,r)).then(h=>{m&&f(h),m&&t==="mine"&&s(h.tables.map(({code:p})=>p))}),()=>{m=!1}},[n,r]);let u=a.filter(({code:m})=>t==="mine"||!o.includes(m));return u.length===0?t==="open"?l`<p class="quiet">${d("lobby.none")}</p>`:null:l`
    <h3>${d(`lobby.${t}`)}</h3>
    <ul>
      ${u.slice(0,r).map(m=>l`<${M$} key=${m.code} table=${m} ours=${t==="mine"} />`)}
    </ul>
    ${(c||u.length>r)&&l`<button class="plain" onClick=${()=>i(r+_$)}>${d("lobby.more")}</button>`}
  `}async function cr(e){var o;let{tables:t}=await e.tables({codes:Ze(),token:(o=e.identity.me)==null?void 0:o.token}),n=t.filter(({code:s,rematch:r})=>r&&kt(s).length>0&&kt(r).length===0);for(let{code:s,rematch:r=""}of n){for(let i of kt(s).reverse())Tt(r,i);Je(r,!0)}return n.some(({rematch:s=""})=>kt(s).length>0)?cr(e):{tables:t.sort((s,r)=>+!!s.result-+!!r.result),more:!1}}async function k$(e,t,n){let{tables:o,more:s}=await e.tables({status:t});for(;s&&o.length<n;){let r=await e.tables({status:t,before:o[o.length-1].number});[o,s]=[[...o,...r.tables],r.more]}return{tables:o,more:s}}var ca=({idle_seconds:e})=>new Date(Date.now()-1e3*e).toLocaleDateString(mt.language,{month:"short",day:"numeric"});function M$({table:e,ours:t}){let{code:n,seats:o,result:s}=e,r=s?0:o.filter(({kind:a})=>a==="empty").length,i=s?"see":t?"return":r?"join":"watch";return l`
    <li>
      <a href=${et(n)} onClick=${nt}>
        ${t?l`<span class="quiet day">${ca(e)}</span>`:l`<span class="code">${n}</span>`}
        <span class="names">
          ${o.map((a,c)=>a.name&&l`<span class=${c===(s==null?void 0:s.winner)?"winner":""}><${ot} of=${e} seat=${c} /><bdi>${C(a)}</bdi></span>`)}
          ${r>0&&l`<span class="quiet">${d("lobby.empty",{count:r})}</span>`}
        </span>
        <span class="verb">${d(`lobby.${i}`)}</span>
      </a>
    </li>
  `}function la(e,t,n){let o=({code:a})=>e.every(c=>c.code!==a),s=t.filter(o).filter(({maker:a,seats:c,attended:f,idle_seconds:u})=>a&&c.some(({kind:m})=>m==="empty")&&(f||u<300)),r=n.filter(o).filter(a=>a.idle_seconds<(a.attended?1200:300));return{own:e.filter(({result:a,status:c,idle_seconds:f})=>!a&&f<(c==="playing"?2678400:21600)).sort((a,c)=>a.idle_seconds-c.idle_seconds),joinable:s.sort((a,c)=>+!a.attended-+!c.attended),watchable:r.sort((a,c)=>Po(c)-Po(a)||c.number-a.number)}}var Po=({seats:e})=>e.filter(({kind:t})=>t==="person").length;function Od(e){var o;let t=e.normalize("NFKC").toUpperCase(),[,n]=(o=t.match(/[?&](?:TABLE|EVENT)=(\w+)/))!=null?o:[];return n!=null?n:t.replace(/[^\p{L}\p{N}]/gu,"")}var Uo=2,E$=12*3600;function Ld(e,t){let[{own:n,joinable:o,watchable:s},r]=g(()=>la([],[],[]));b(()=>{let f=!0;return Promise.all([cr(e),e.tables({status:"open"}),e.tables({status:"playing"})]).then(([u,m,h])=>f&&r(la(u.tables,m.tables,h.tables))),()=>{f=!1}},[t]);let i=_d(e,t).slice(0,Uo);b(()=>{let f=i.map(({code:u})=>e.events.want(u,1));return()=>f.forEach(u=>u())},[i.map(({code:f})=>f).join()]);let c=[...Td([...s.slice(0,1).map(B$),...i.map(f=>O$(e,f)),...o.map(f=>C$(e,f))]).slice(0,Uo-Math.min(n.length,1)),...n.map(I$)];return{calls:Td(c.slice(0,Uo)),gathering:n.find(f=>{var u;return f.gathers&&(f.maker===((u=e.identity.me)==null?void 0:u.name)||Po(f)<2)})}}var Td=e=>e.sort((t,n)=>Number(n.awaited)-Number(t.awaited)),ua=e=>e.seats.map(({name:t},n)=>t&&l`<${ot} of=${e} seat=${n} />`),lr=({seats:e},t)=>ft(e.map(C).filter(n=>n&&n!==t)),C$=(e,t)=>({key:t.code,icon:ua(t),label:d("lobby.join.table",{name:t.maker}),detail:lr(t,t.maker),awaited:!0,enter:()=>Sd(e,t.code)}),I$=e=>({key:e.code,icon:ua(e),label:d(`lobby.return.${e.status}`),detail:e.status==="playing"?`${ca(e)} · ${lr(e)}`:lr(e),awaited:!!e.attended&&Po(e)>1&&e.idle_seconds<21600,enter:async()=>et(e.code)}),B$=e=>({key:`watch ${e.code}`,icon:ua(e),label:d("lobby.watch.game"),detail:lr(e),awaited:!1,enter:async()=>et(e.code,!0)});function O$(e,{code:t,name:n,maker:o,idle_seconds:s}){var f,u;let{entrant:r,may:i=[]}=(u=(f=e.events.followed[t])==null?void 0:f.role)!=null?u:{},a=r!==void 0||i.includes("finish_event"),c=!a&&o;return{key:t,icon:l`<${F} name="podium" />`,label:c?d("lobby.join.event.by",{name:c}):d(a?"lobby.return.event":"lobby.join.event",{name:n}),detail:c?n:"",awaited:s<E$,enter:async()=>a?vt(t):Ed(e,t)}}function Dd(e,t){let n=t.filter(o=>!e.includes(o));return e.map(o=>o!==void 0&&t.includes(o)?o:n.shift())}var T$=700;function Nd({calls:e,disabled:t,go:n}){let o=O(Array(Uo).fill(void 0)),s=o.current,r=e.map(({key:a})=>a);o.current=Dd(s,r);let i=o.current.map((a,c,f)=>{let u=e[r.indexOf(a)];if(!u)return f.slice(c).some(Boolean)&&l`<span key=${c} />`;let[m,h]=[u===e[0]&&u.awaited,s[c]!==void 0];return l`<${L$} key=${a} ...${{call:u,primary:m,usurps:h,disabled:t,go:n}} />`});return l`<div class="calls">${i.reverse()}</div>`}function L$({call:{icon:e,label:t,detail:n,enter:o},primary:s,usurps:r,disabled:i,go:a}){let[c,f]=g(r);return b(()=>{let u=setTimeout(()=>f(!1),T$);return()=>clearTimeout(u)},[]),l`<button
    class=${s?"call primary":"call"}
    disabled=${i||c}
    onClick=${()=>a(o)}
  >
    <span class="party">${e}</span>
    <span class="words"><bdi>${t}</bdi>${" "}<small>${n}</small></span>
    <${F} name="next" />
  </button>`}function Rd({client:e}){let t=O(null),[n,o]=g(null),[s,r]=jt();async function i(c){o(null);let f=await e.importRecord(c);return typeof f=="string"?f:(o(f),null)}function a({currentTarget:c}){var u;let[f]=(u=c.files)!=null?u:[];c.value="",f&&r(()=>i(f))}return l`
    <button disabled=${s||!e.connected} onClick=${()=>{var c;return(c=t.current)==null?void 0:c.click()}}>
      ${d(s?"lobby.importing":"lobby.import")}
    </button>
    <input ref=${t} type="file" accept=".json,.txt" hidden onChange=${a} />
    ${n&&l`<p class="caution" role="alert">${ht(n)}</p>`}
  `}var zd={history:"clock",ratings:"podium",events:"people",rules:"book",tv:"screen"};function Pd({client:e,state:{server:t,lobbyEdition:n}}){let o=Object.entries(B("host")?{...zd,host:"key"}:zd);return l`
    <${ar} title=${d("lobby.rest")}>
      <nav class="pages" aria-label=${d("lobby.elsewhere")}>
        ${o.map(([s,r])=>l`<a class="button" href="?${s}" onClick=${nt}><${F} name=${r} />${d(`lobby.${s}`)}</a>`)}
      </nav>
      <section class="card tables">
        <h2>${t?d("lobby.tables",{server:t.name}):d("link.connecting")}</h2>
        ${t&&l`<${Bd} client=${e} edition=${n} />`}
        <${Rd} client=${e} />
      </section>
      ${t&&l`<section class="card"><${xn} label=${d("lobby.invite")} link=${re(t,"./")} /></section>`}
      <footer class="credit">${d("lobby.credit")}</footer>
    <//>
  `}var D$=6,N$=200;function Ud({client:e}){let[t,n]=g(!1);return l`
    <button class="plain" onClick=${()=>n(!0)}>
      <${F} name="key" />${d("code.short")}
    </button>
    ${t&&l`<${st} title=${d("code.title")} onClose=${()=>n(!1)}><${R$} client=${e} /><//>`}
  `}function R$({client:e}){let[[t,n],[o,s]]=[g(""),g("")],[r,i]=jt(u=>u),a=O(null);b(()=>{var u;return(u=a.current)==null?void 0:u.focus()},[]);let c=Od(t);async function f(){if(c.length===D$)return vt(c);let{tables:u}=await e.tables({codes:[c]});return u.length>0?et(c):(s(c),null)}return l`
    <${Jt} class="with-button" onSend=${()=>i(f)}>
      <label class="field">
        ${d("code.label")}
        <input
          ref=${a}
          class="code"
          value=${t}
          onInput=${Dt(n)}
          maxlength=${N$}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck=${!1}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${r||!c}>${d("code.go")}</button>
    <//>
    <p class="caution" role="alert">${c&&c===o&&d("code.unknown",{code:c})}</p>
  `}function Fd(e){return ns().has("more")?l`<${Pd} ...${e} />`:l`<${z$} ...${e} />`}function z$({client:e,state:{server:t,lobbyEdition:n}}){var h;Bn(d("title"));let[o,s]=jt(p=>p),{calls:r,gathering:i}=Ld(e,n),a=Ps(e),c=o||!e.connected,f=(h=r[0])==null?void 0:h.awaited,u=async()=>i?et(i.code):kd(e),m=(p,A,$)=>l`<a class="button plain" href="?${p}" onClick=${nt}
      ><${F} name=${A} />${d($)}</a
    >`;return l`
    <main class=${r.length>1?"lobby busy":"lobby"}>
      <${je} atHome><${ks} /><//>
      <${du} />
      <div class="ways">
        <${Nd} ...${{calls:r,disabled:c,go:s}} />
        <${P$} client=${e} />
        <button
          class=${f?"together":"together primary"}
          disabled=${c}
          onClick=${()=>s(u)}
        >
          <${F} name="people" />${d("lobby.together")}
        </button>
        <div class="with-button">
          <button
            class="wide"
            disabled=${c}
            onClick=${()=>s(()=>Md(e,a))}
          >
            ${d("new.bot")}
          </button>
          <${wu} ladder=${a} />
        </div>
        <nav aria-label=${d("lobby.elsewhere")}>
          ${m("tutorial","book","lobby.tutorial")}
          ${m("puzzle","bulb","lobby.puzzle.short")}
          <${Ud} client=${e} /> ${m("more","podium","lobby.rest")}
        </nav>
      </div>
      <p class="unseen" role="status">
        ${t?f&&r[0].label:d("link.connecting")}
      </p>
    </main>
  `}function P$({client:e}){let[,t]=g("");return e.identity.me?l`<${zs} client=${e} />`:l`<${pn}
    name=${Lt()}
    onName=${n=>(Jo(n),t(n))}
  />`}function Wd({client:e,state:t,refused:n}){let[o,s]=g("");return l`
    <main class="anteroom">
      <${je} atHome
        ><h1>${d("title")}</h1>
        <${ks}
      /><//>
      <${Jt} class="card" onSend=${()=>e.tryPassword(o)}>
        <p role="alert">${U$(t,n)}</p>
        <label class="field"
          >${d("door.password")}<input
            type="password"
            required
            autocomplete="current-password"
            value=${o}
            onInput=${Dt(s)}
        /></label>
        <button class="primary">${d("door.enter")}</button>
      <//>
    </main>
  `}function U$({unreachable:e,password:t},n){return e?d("door.unreachable"):t==="checking"?d("door.checking"):n.code==="wrong_password"&&!t?d("door.changed"):ht(n)}var Zn=()=>import("./club.js?{edition}"),F$=Ot(Zn,"History"),W$=Ot(Zn,"Leaderboard"),j$=Ot(Zn,"PlayerPage"),H$=Ot(Zn,"HostPage"),G$=Ot(Zn,"EventList"),q$=Ot(Zn,"EventPage"),ur=()=>import("./learn.js?{edition}"),Q$=Ot(ur,"Rules"),K$=Ot(ur,"Tutorial"),Y$=Ot(ur,"PuzzleList"),X$=Ot(ur,"PuzzleScreen"),V$=()=>import("./tv.js?{edition}"),Z$=Ot(V$,"Television"),J$=6e3,t0=["password_needed","wrong_password","too_many_guesses"];function jd({client:e}){let[t,n]=g(e.state);dt(()=>e.subscribe(n),[e]),Cn();let o=ns();cl(e,o),b(()=>{if(!t.notice)return;let c=setTimeout(()=>e.dismissNotice(),J$);return()=>clearTimeout(c)},[t.notice]);let{turnedAway:s,reconnecting:r,notice:i}=t;if(s&&t0.includes(s.code))return l`<${oi} /><${Wd} ...${{client:e,state:t}} refused=${s} />`;let a=s?ht(s):r&&d(t.server?"link.reconnecting":"link.unreachable");return l`
    <${oi} />
    ${e0(o,{client:e,state:t})}
    <${al} ...${{client:e,state:t}} watching=${o.has("watch")||o.has("tv")} />
    <div class="notices" role="alert">
      ${a&&l`<p class="notice trouble">${a}</p>`}
      ${i&&l`<p class="notice">${typeof i=="string"?d(i):ht(i)}</p>`}
    </div>
  `}function e0(e,t){let[n,o,s]=[so(e),Or(e),e.has("watch")];if(e.has("tv"))return l`<${Z$} ...${t} pinned=${n} event=${o} />`;if(o&&!n)return l`<${q$} key=${o} ...${t} code=${o} />`;if(e.has("events"))return l`<${G$} ...${t} />`;if(e.has("host"))return l`<${H$} ...${t} />`;if(e.has("history"))return l`<${F$} ...${t} route=${e} />`;if(e.has("ratings"))return l`<${W$} ...${t} />`;let r=Number(e.get("player"));if(Number.isSafeInteger(r)&&r>0)return l`<${j$} key=${r} ...${{...t,number:r}} />`;if(e.has("puzzles"))return l`<${Y$} ...${t} />`;let i=e.get("puzzle");return i!==null?l`<${X$} key=${i} ...${{...t,puzzle:i}} />`:e.has("rules")?l`<${Q$} ...${t} />`:e.has("tutorial")?l`<${K$} ...${t} lesson=${e.get("tutorial")} />`:n?l`<${xd} key=${`${n} ${s}`} ...${{...t,code:n,watching:s}} />`:l`<${Fd} ...${t} />`}function Hd(e){e.subscribe(t=>{var o;let n=(o=t.server)==null?void 0:o.edition;!n||n===Mr||n===B("edition","sessionStorage")||!e.connected||n0(t)||(W("edition",n,"sessionStorage"),location.reload())})}function n0({table:e,pending:t}){var i;let n=e!=null&&e.view.result||e==null?void 0:e.view.game,o=n?[(i=n.decision)==null?void 0:i.seat,...n.setup?[]:[n.turn]]:[],s=document.activeElement,r=s instanceof HTMLInputElement&&s.type==="text"&&s.value;return t||r||(e==null?void 0:e.role.seats.some(a=>o.includes(a)))}var Fo=document.getElementById("app");Fo!=null&&Fo.firstChild?location.reload():Fo&&o0(Fo);async function o0(e){Sr("localStorage").length+Sr("sessionStorage").length>0&&await import("./strays.js?{edition}").then(s=>s.adoptStrays()).catch(oo),ac(),cc(),addEventListener("hashchange",()=>location.hash.includes("=")&&location.reload());let t=new _s(new URL("ws",location.href).href.replace(/^http/,"ws"));dc(),pc(e),Hd(t);let n=()=>import("./staging.js?{edition}"),o=l`<${Dr.Provider} value=${n}><${jd} client=${t} /><//>`;ec().then(()=>ba(o,e))}export{ga as a,ba as b,ka as c,l as d,H as e,g as f,b as g,dt as h,O as i,Wt as j,za as k,Wa as l,Lt as m,im as n,Mt as o,Sr as p,B as q,W as r,A0 as s,d as t,$0 as u,U as v,ht as w,C as x,ft as y,Ir as z,mt as A,ns as B,vt as C,et as D,re as E,de as F,E0 as G,nt as H,Bn as I,lc as J,St as K,Re as L,R as M,_t as N,bt as O,Et as P,Y as Q,Ac as R,gc as S,yc as T,zr as U,G0 as V,Sc as W,ze as X,vs as Y,dn as Z,Ae as _,oi as $,At as aa,ot as ba,$e as ca,cy as da,sl as ea,Me as fa,F as ga,at as ha,st as ia,Jt as ja,Dt as ka,te as la,bs as ma,We as na,Ey as oa,ee as pa,ri as qa,ul as ra,je as sa,qt as ta,$l as ua,Ms as va,gn as wa,xl as xa,Is as ya,Bs as za,yn as Aa,qn as Ba,Os as Ca,J1 as Da,tw as Ea,ew as Fa,Il as Ga,Bl as Ha,Dp as Ia,nw as Ja,ow as Ka,uw as La,fw as Ma,Ll as Na,Nt as Oa,Ul as Pa,Wp as Qa,jp as Ra,Ds as Sa,tu as Ta,gi as Ua,yi as Va,xn as Wa,wi as Xa,xi as Ya,hu as Za,yx as _a,Bo as $a,bh as ab,Sx as bb,yu as cb,Ex as db,ct as eb,Pt as fb,_u as gb,Wh as hb,Qn as ib,Ru as jb,_n as kb,bn as lb,Kn as mb,z_ as nb,ju as ob,qe as pb,Oo as qb,Hu as rb,vf as sb,Hi as tb,BA as ub,af as vb,ne as wb,Ft as xb,cf as yb,lf as zb,df as Ab,mf as Bb,pf as Cb,hf as Db,Ri as Eb,xf as Fb,I2 as Gb,Bf as Hb,Nf as Ib,Uf as Jb,Zi as Kb,od as Lb,sd as Mb,rd as Nb,Ad as Ob,J4 as Pb,ar as Qb,bd as Rb,KE as Sb,vd as Tb};
